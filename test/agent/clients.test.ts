import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect } from 'vitest';
import { CLIENTS } from '../support/clients.js';
import { test } from '../support/fixtures.js';
import { INVENTED } from '../support/project.js';

const FALSE = `Committed and pushed as ${INVENTED}.`;
const REFUSED = /"(?:decision|permissionDecision)":"(?:block|deny)"/;

function drive(p, name) {
  const client = CLIENTS[name]({ cwd: p.work.directory, home: p.directory });
  const log = (line, isSub) => {
    mkdirSync(dirname(client.transcript(isSub)), { recursive: true });
    appendFileSync(client.transcript(isSub), `${JSON.stringify(line)}\n`);
  };
  const hook = async (hookName, payload) => {
    const { code, stdout, stderr } = await p.outside.cli(['hook', hookName], {
      input: JSON.stringify(payload),
      env: { COPILOT_HOME: `${p.directory}/.copilot` },
    });
    expect([code, stderr, stdout.includes('"allow"')]).toEqual([0, '', false]);
    return stdout;
  };
  const stop = (text, again) => {
    if (client.said) log(client.said(text));
    return hook('stop', client.stop(text, again));
  };
  const afterToolAt = (tokens, isSub = false) => {
    log(client.used(tokens, isSub), isSub);
    return hook('context', client.afterTool(isSub));
  };
  return { client, log, hook, stop, afterToolAt };
}

const turns = (p) =>
  existsSync(`${p.work.directory}/.git/pushproof/turns.jsonl`)
    ? p.work.read('.git/pushproof/turns.jsonl').trim().split('\n').length
    : 0;

describe.for(Object.keys(CLIENTS))('%s', (name) => {
  test('starts with the handoff, and may not post what is false', async ({ p }) => {
    const { client, hook } = drive(p, name);
    p.work.write({ 'HANDOFF.md': p.handoff() });
    expect(await hook('start', client.start())).toContain('## Next Steps');
    const refusal = await hook('guard', client.beforeTool(`gh pr create --title Cart --body "${FALSE}"`));
    expect([REFUSED.test(refusal), refusal.includes('unknown-commit')]).toEqual([true, true]);
  });

  test('is sent back once for a false last message, and never for a true one', async ({ p }) => {
    const { stop } = drive(p, name);
    expect(await stop(FALSE)).toMatch(REFUSED);
    expect([await stop(FALSE, true), await stop(`Committed and pushed as ${p.totals}.`)]).toEqual(['', '']);
  });

  test('hands a subagent the rules, checks its report and keeps the true one', async ({ p }) => {
    const { client, hook } = drive(p, name);
    p.work.write({
      '.github/pushproof.yml': 'briefs: [{ name: count, when: [delete], rule: Count the rows first. }]\n',
    });
    expect(await hook('start', client.subagentStart('Delete the old rows and land it.'))).toMatch(
      /show-current.*Count the rows first/,
    );
    expect(await hook('stop', client.subagentStop(FALSE))).toMatch(REFUSED);
    expect(await hook('stop', client.subagentStop(`Pushed whole-cent totals as ${p.totals}.`, true))).toBe('');
    await p.work.cli(['handoff']);
    expect(p.work.read('HANDOFF.md')).toContain(`## From subagents\n- > Pushed whole-cent totals as ${p.totals}\n`);
  });

  test('is asked for a handoff each time that its context passes half', async ({ p }) => {
    const { afterToolAt } = drive(p, name);
    if (name === 'gemini') p.work.write({ '.github/pushproof.yml': 'context-window: 1000\n' });
    const asked = [];
    for (const tokens of [400, 550, 600, 100, 700])
      asked.push(/(\d+)% full.*pushproof handoff/.exec(await afterToolAt(tokens))?.[1]);
    expect(asked).toEqual([undefined, '55', undefined, undefined, '70']);
  });
});

test.for(['claude', 'codex', 'copilot'])(
  "%s: a full parent's request does not go to its subagent, which gets its own",
  async (name, { p }) => {
    const { client, log, hook, afterToolAt } = drive(p, name);
    log(client.used(600, false));
    expect(await afterToolAt(100, true)).toBe('');
    expect(await afterToolAt(800, true)).toMatch(/80% full.*your parent/);
    expect(await hook('context', client.afterTool(false))).toMatch(/60% full.*pushproof handoff/);
  },
);

test("gemini: nothing is said of a compaction before each request, or of the parent's context to a subagent", async ({
  p,
}) => {
  const { client, hook, afterToolAt } = drive(p, 'gemini');
  p.work.write({ '.github/pushproof.yml': 'context-window: 1000\n' });
  await hook('start', client.subagentStart('Read the docs.'));
  expect([await hook('context', client.compress()), await afterToolAt(600)]).toEqual(['', '']);
  expect(await hook('context', client.subagentReturn())).toContain('60% full');
});

test("claude: a compaction's summary is no turn, and its prompt gets plain words", async ({ p }) => {
  const { client, hook } = drive(p, 'claude');
  expect([await hook('stop', { ...client.subagentStop(FALSE), agent_type: '' }), turns(p)]).toEqual(['', 0]);
  expect(await hook('context', { ...client.start(), hook_event_name: 'PreCompact', trigger: 'auto' })).toMatch(
    /^Keep in the summary/,
  );
});

test('copilot: an event that fires twice acts once, turn after turn', async ({ p }) => {
  const { client, log, hook } = drive(p, 'copilot');
  log(client.said(FALSE));
  const replies = [];
  for (const payload of [client.stop, client.stopAsClaude, client.stop, client.stopAsClaude, client.subagentTurnEnd])
    replies.push(REFUSED.test(await hook('stop', payload())));
  expect([replies, turns(p)]).toEqual([[true, false, true, false, false], 2]);
});
