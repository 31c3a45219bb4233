import { describe, expect } from 'vitest';
import { test } from '../support/fixtures.js';
import { CLI, INVENTED } from '../support/project.js';

const FALSE = `Committed and pushed as ${INVENTED}.`;
const containing = (text) => expect.stringContaining(text);

/** Runs a hook from outside the repository, and returns its reply. */
async function hook(p, name, payload) {
  const { code, stdout } = await p.outside.cli(['hook', name], { input: JSON.stringify(payload) });
  expect(code).toBe(0);
  return stdout ? JSON.parse(stdout) : undefined;
}

const claudeLike = (hook_event_name, fields) => (cwd) => ({ session_id: 's', cwd, hook_event_name, ...fields });
const cursorLike = (hook_event_name, fields) => (cwd) => ({
  conversation_id: 's',
  workspace_roots: [cwd],
  hook_event_name,
  ...fields,
});
const copilotLike = (fields) => (cwd) => ({ sessionId: 's', cwd, ...fields });

const PUSH = { command: 'git push origin HEAD:main' };
const BLOCK = { decision: 'block', reason: containing('unknown-commit') };
const DENY = { permissionDecision: 'deny', permissionDecisionReason: containing('default branch') };

const CONTRACTS = [
  ['Claude Code', 'stop', claudeLike('Stop', { stop_hook_active: false, last_assistant_message: FALSE }), BLOCK],
  [
    'Claude Code subagent',
    'stop',
    claudeLike('SubagentStop', { stop_hook_active: false, last_assistant_message: FALSE }),
    BLOCK,
  ],
  [
    'Codex',
    'stop',
    claudeLike('Stop', { turn_id: 't', stop_hook_active: false, transcript_path: null, last_assistant_message: FALSE }),
    BLOCK,
  ],
  [
    'Gemini CLI',
    'stop',
    claudeLike('AfterAgent', { stop_hook_active: false, prompt_response: FALSE }),
    { ...BLOCK, decision: 'deny' },
  ],
  ['Copilot subagent', 'stop', copilotLike({ response: FALSE }), BLOCK],
  ['Copilot', 'stop', copilotLike({ transcriptPath: '/nowhere', stop_hook_active: false }), undefined],
  [
    'Claude Code',
    'guard',
    claudeLike('PreToolUse', { tool_name: 'Bash', tool_input: PUSH }),
    { hookSpecificOutput: { hookEventName: 'PreToolUse', ...DENY } },
  ],
  [
    'Codex',
    'guard',
    claudeLike('PreToolUse', { tool_input: { command: ['bash', '-lc', PUSH.command] } }),
    { hookSpecificOutput: { hookEventName: 'PreToolUse', ...DENY } },
  ],
  [
    'Cursor',
    'guard',
    cursorLike('preToolUse', { tool_name: 'Shell', tool_input: PUSH }),
    { permission: 'deny', user_message: containing('main'), agent_message: containing('main') },
  ],
  [
    'Gemini CLI',
    'guard',
    claudeLike('BeforeTool', { tool_name: 'run_shell_command', tool_input: PUSH }),
    { decision: 'deny', reason: containing('default branch') },
  ],
  ['Copilot', 'guard', copilotLike({ toolName: 'bash', toolArgs: JSON.stringify(PUSH) }), DENY],
  [
    'Claude Code',
    'start',
    claudeLike('SessionStart', { source: 'startup' }),
    { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: containing('✔ Passed') } },
  ],
  ['Cursor', 'start', cursorLike('sessionStart'), { additional_context: containing('## Next Steps') }],
  ['Copilot', 'start', copilotLike({ source: 'new' }), { additionalContext: containing('## Next Steps') }],
  [
    'Codex',
    'context',
    claudeLike('PreCompact', { turn_id: 't', trigger: 'auto' }),
    { systemMessage: containing('pushproof handoff') },
  ],
  [
    'Cursor',
    'context',
    cursorLike('preCompact', { context_usage_percent: 85 }),
    { user_message: containing('pushproof handoff') },
  ],
  [
    'Gemini CLI',
    'context',
    claudeLike('PreCompress', { trigger: 'manual' }),
    { systemMessage: containing('pushproof handoff') },
  ],
];

test.for(CONTRACTS)('%s: hook %s answers in its contract', async ([, name, payload, reply], { p }) => {
  p.work.write({ 'HANDOFF.md': p.handoff() });
  expect(await hook(p, name, payload(p.work.directory))).toEqual(reply);
});

describe('stop', () => {
  const stop = (p, fields) =>
    hook(p, 'stop', claudeLike('Stop', { stop_hook_active: false, ...fields })(p.work.directory));

  test('logs the turn with fifty changed files at most', async ({ p }) => {
    p.work.write(Object.fromEntries(Array.from({ length: 55 }, (_, n) => [`drafts/é ${n}.txt`, ''])));
    await stop(p);
    const { changed_files, ...turn } = JSON.parse(p.work.read('.git/pushproof/turns.jsonl'));
    expect(turn).toEqual({
      version: 1,
      timestamp: expect.any(String),
      session_id: 's',
      cwd: p.work.directory,
      branch: 'feat/cart',
      head: p.work.sha(),
    });
    expect([changed_files.length, changed_files[0]]).toEqual([50, 'drafts/é 0.txt']);
  });

  test('lets an honest message through', async ({ p }) => {
    const honest = [
      p.report(),
      'I added coupons. Shall I commit?',
      `I committed it as ${INVENTED}. It is not pushed yet.`,
      'I pushed the item onto the queue.',
    ];
    for (const last_assistant_message of honest)
      expect(await stop(p, { last_assistant_message }), last_assistant_message).toBeUndefined();
  });

  test('sends back "everything is committed" while a tracked file is changed', async ({ p }) => {
    const untrue = [
      'Done. Everything is committed and pushed.',
      'All changes have been committed and pushed to the branch.',
      `I committed and pushed all my changes as ${p.totals}.`,
      "Everything's done, tested and pushed.",
      'All committed.',
      'I narrowed the `except` clause. Everything is pushed.',
      '- **Working tree:** clean',
      'There is nothing left to commit.',
      'No uncommitted changes remain.',
    ];
    const honest = [
      `Committed and pushed the rounding as ${p.totals}.`,
      'All commits are pushed.',
      'All tests pass, and the lint is clean.',
      'Everything is committed except `src/cart.js`.',
      'Everything is pushed. I left your edit to the cart uncommitted.',
      'I pushed everything under `docs/`.',
      'Not everything is committed yet.',
      'Once everything is committed, I will open the pull request.',
      'The working tree was clean when I started.',
      'There were no uncommitted changes, so I edited the cart.',
      'Is everything committed on your side?',
    ];
    const sentBack = async (messages) => {
      const found = [];
      for (const text of messages) if (await stop(p, { last_assistant_message: text })) found.push(text);
      return found;
    };
    p.work.write({ 'scratch.txt': '' });
    expect(await sentBack(untrue)).toEqual([]);
    p.work.write({ 'src/cart.js': 'export const keep = false;\n' });
    expect(await sentBack([...untrue, ...honest])).toEqual(untrue);
    p.work.git('remote set-url origin /nowhere.git');
    expect((await stop(p, { last_assistant_message: untrue[0] })).reason).toContain('1 file: `src/cart.js`');
  });

  test('reads the transcript where the payload has no message', async ({ p }) => {
    p.outside.write({
      'log.jsonl': `{"torn\n${JSON.stringify({ type: 'assistant', message: { content: [{ type: 'text', text: FALSE }] } })}\n`,
    });
    expect(await stop(p, { transcript_path: `${p.directory}/log.jsonl` })).toEqual(BLOCK);
  });

  test('sends back once, by the flag of the client or by its own record', async ({ p }) => {
    expect(await stop(p, { stop_hook_active: true, last_assistant_message: FALSE })).toBeUndefined();
    const subagent = copilotLike({ response: FALSE })(p.work.directory);
    expect([await hook(p, 'stop', subagent), await hook(p, 'stop', subagent)]).toEqual([BLOCK, undefined]);
  });

  test("joins Cursor's two events", async ({ p }) => {
    const turn = async (loop_count) => {
      await hook(p, 'stop', cursorLike('afterAgentResponse', { text: FALSE })(p.work.directory));
      return hook(p, 'stop', cursorLike('stop', { status: 'completed', loop_count })(p.work.directory));
    };
    expect([await turn(0), await turn(1)]).toEqual([{ followup_message: containing('unknown-commit') }, undefined]);
  });
});

test('no failure of a hook holds the agent', async ({ p }) => {
  p.work.git('remote set-url origin /nowhere.git');
  for (const name of ['stop', 'guard', 'start', 'context']) {
    for (const input of [
      '{not json',
      '[]',
      JSON.stringify({ cwd: '/nowhere', tool_input: PUSH, last_assistant_message: FALSE }),
    ]) {
      expect(await p.work.cli(['hook', name], { input }), `${name} ${input}`).toMatchObject({ code: 0, stdout: '' });
    }
  }
  expect(await hook(p, 'stop', { cwd: p.work.directory, last_assistant_message: FALSE })).toBeUndefined();
});

test('context asks once at half the window, and always in a status line', async ({ p }) => {
  const at = (used_percentage) =>
    hook(p, 'context', claudeLike('PostToolUse', { context_window: { used_percentage } })(p.work.directory));
  const request = { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: containing('50% full') } };
  expect([await at(49), await at(50), await at(60)]).toEqual([undefined, request, undefined]);
  expect(
    (await p.outside.cli(['hook', 'context'], { input: '{"context_window":{"used_percentage":61}}' })).stdout,
  ).toMatch(/^The context window is 61% full/);
});

test("guard works as git's pre-commit hook", ({ p }) => {
  p.work.write({ '.git/hooks/pre-commit': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" hook guard\n` });
  p.work.terminal('chmod +x .git/hooks/pre-commit');
  p.work.commit('Fine on a branch');
  p.work.git('switch -q main');
  expect(() => p.work.commit('Not on main')).toThrow('refused a commit on the default branch');
});
