import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from '../support/fixtures.js';
import { BRANCH, INVENTED, Repository } from '../support/project.js';

async function hook(clone, name, fields) {
  const input = JSON.stringify({ session_id: 's', cwd: clone.directory, ...fields });
  return clone.cli(['hook', name], { input });
}

/** Why the message is sent back, or an empty text. A hook that was skipped has spared nobody on purpose. */
async function stop(clone, message, fields) {
  const event = { hook_event_name: 'Stop', stop_hook_active: false, last_assistant_message: message, ...fields };
  const { stdout, stderr } = await hook(clone, 'stop', event);
  return stdout ? JSON.parse(stdout).reason : stderr;
}

const judged = (reason) => (reason ? expect.stringContaining(reason) : '');
const COUPONS = { 'src/cart.js': 'export const keep = true;\nexport function applyCoupon() { return 1; }\n' };
const ADDED = 'I added `applyCoupon` to `src/cart.js`.';

describe('named work', () => {
  test.for([
    [ADDED, ''],
    ['I added `splitBill` to `src/cart.js`.', 'missing-symbol'],
    ['Created `src/vouchers.js`.', 'missing-file'],
    ['I updated `src/products.js`.', 'missing-file'],
    ['I deleted `src/products.js`.', 'not-removed'],
    ['I created `src/totals.js`.', ''],
    ['I deleted `scratch.js`.', ''],
    ['I added `applyCoupon`, and only changed `src/cart.js`.', ''],
    ['I added `listWares` in the first commit.', ''],
    ['Next I will create `src/vouchers.js`.', ''],
  ])('over an uncommitted edit: %s', async ([message, reason], { p }) => {
    p.work.write(COUPONS);
    expect(await stop(p.work, message)).toEqual(judged(reason));
  });

  test('may be that of a commit which the message only looks back on', async ({ p }) => {
    expect(await stop(p.work, `Your last commit, \`${p.old}\`, renamed \`Wares\` to \`ProductList\`.`)).toBe('');
  });

  test('may be in an ignored file', async ({ p }) => {
    p.work.write({
      '.gitignore': 'build/\n.env.local\nlocal.js\n',
      'build/site/stats.json': '{}',
      'local.js': 'shopKey = 1',
    });
    expect(await stop(p.work, 'Created `stats.json`.\n\nI added `shopKey` to `local.js`.')).toBe('');
    expect(await stop(p.work, 'Created `stats.json`.\n\nCreated `src/vouchers.js`.')).toMatch(
      /\n\n[^\n]*vouchers[^\n]*$/,
    );
  });

  test('may be outside the checkout, though a route is no such place', async ({ p }) => {
    expect(await stop(p.work, 'I added `splitBill` to `~/bin/bills.sh`.')).toBe('');
    expect(await stop(p.work, 'I added `splitBill` for `/api/bills`.')).toContain('missing-symbol');
  });

  test('may be in another worktree', async ({ p }) => {
    p.work.git('worktree add -q ../beside -b beside');
    expect(await stop(p.work, ADDED)).toContain('missing-symbol');
    new Repository(p, join(p.directory, 'beside')).write(COUPONS);
    expect(await stop(p.work, ADDED)).toBe('');
  });

  test('may be in a repository inside the checkout', async ({ p }) => {
    p.work.git('init -q vendor');
    p.work.write({ 'vendor/bills.js': 'export function splitBill() {}\n' });
    expect(await stop(p.work, 'I added `splitBill` to `vendor/bills.js`.')).toBe('');
  });

  test('on the default branch is what changed since the session began', async ({ p }) => {
    p.work.git('switch -q main');
    await hook(p.work, 'start', { hook_event_name: 'SessionStart', source: 'startup' });
    p.work.commit('Take coupons', COUPONS);
    p.work.push('main');
    await hook(p.work, 'start', { hook_event_name: 'SessionStart', source: 'compact' });
    expect(await stop(p.work, ADDED)).toBe('');
    expect(await stop(p.work, ADDED, { session_id: 'unseen' })).toBe('');
    expect(await stop(p.work, 'I updated `src/products.js`.')).toContain('missing-file');
  });

  test('beside a push must be pushed, unless the message says that it is not', async ({ p }) => {
    p.work.write(COUPONS);
    const pushed = `Pushed the rounding as ${p.totals}.\n\n${ADDED}`;
    expect(await stop(p.work, pushed)).toContain('missing-symbol');
    expect(await stop(p.work, `${pushed}\n\nThat change is not committed yet.`)).toBe('');
  });

  test('needs no remote, is sent back once, and follows the config', async ({ p }) => {
    p.work.git('remote set-url origin /nowhere.git');
    expect(await stop(p.work, ADDED)).toContain('missing-symbol');
    expect(await stop(p.work, ADDED, { stop_hook_active: true })).toBe('');
    p.work.write({ '.github/pushproof.yml': 'rules: { missing-symbol: warning }\n' });
    expect(await stop(p.work, ADDED)).toBe('');
  });

  test('is checked with nothing written to the repository but records', async ({ p }) => {
    p.work.write({ ...COUPONS, 'src/new.js': 'export {};\n' });
    // Git likes to refresh the index for a file that was only touched.
    utimesSync(join(p.work.directory, 'README.md'), 1, 1);
    const git = join(p.work.directory, '.git');
    const state = () =>
      readdirSync(git, { recursive: true })
        .filter((name) => !name.startsWith('pushproof') && statSync(join(git, name)).isFile())
        .map((name) => [name, readFileSync(join(git, name), 'hex')]);
    const before = state();
    expect(await stop(p.work, 'I added `splitBill`.')).toContain('missing-symbol');
    expect(await stop(p.work, `Fixed it in ${INVENTED}.`)).toContain('unknown-commit');
    expect(state()).toEqual(before);
  });
});

describe('a clone that is behind', () => {
  const LOST = '`data/prices.csv` was never committed.';

  test('may not say that pushed work is missing', async ({ p }) => {
    const stale = p.clone('-b', BRANCH);
    expect(await stop(stale, LOST)).toBe('');
    expect(await stop(stale, `Commit ${INVENTED} does not exist.`)).toBe('');
    p.work.commit('List the prices', { 'data/prices.csv': '1\n' });
    p.work.push();
    expect(await stop(stale, LOST)).toContain('false-absence');
    stale.git('remote set-url origin /nowhere.git');
    expect(await stop(stale, LOST)).toMatch(/^pushproof: hook stop was skipped/);
  });

  test("is told of the remote's handoff", async ({ p }) => {
    const stale = p.clone('-b', BRANCH);
    const resumed = async () => (await stale.cli(['resume'])).stdout;
    p.work.commit('Go on');
    p.work.push();
    expect(await resumed()).toMatch(/^This checkout has no handoff\. /);
    p.work.commit('Hand off', { 'HANDOFF.md': p.handoff() });
    p.work.push();
    expect(await resumed()).toMatch(
      /^=== The remote has a handoff ===\nThis checkout is behind[\s\S]*git pull --ff-only/,
    );
    stale.git('remote set-url origin /nowhere.git');
    expect(await resumed()).toContain('the remote could not be asked');
  });
});

const GREEN = '===== 9 passed in 0.12s =====';
const RED = '===== 1 failed, 8 passed in 0.12s =====';
const PASS = 'All tests pass.';
const ran = (clone, command, stdout = '', fields = {}) =>
  hook(clone, 'context', {
    hook_event_name: 'PostToolUse',
    tool_name: 'Bash',
    tool_input: { command },
    tool_response: { stdout },
    ...fields,
  });

describe('a claim that tests pass', () => {
  const [green, red] = [
    ['pytest', GREEN],
    ['pytest | tail -3', RED],
  ];
  const UNDO = { 'src/cart.js': 'export const keep = true;\n' };
  const commit = (p) => p.work.commit('Take coupons', {});

  // A step is a command with its output, files to write, or a function of the project.
  test.for([
    ['after a failed run', [green, red], PASS, 'had 1 failure'],
    ['after a failure that passed on a second run', [red, green], PASS, ''],
    ['with no run', [['git log | head'], ['cat old.log', GREEN]], PASS, 'no command'],
    ['with no command seen', [], PASS, ''],
    ["with only another session's commands", [(p) => ran(p.work, 'ls', '', { session_id: 'other' })], PASS, ''],
    ['after an unknown script', [red, ['bin/check']], PASS, ''],
    ['after a run further down a pipe', [['ls tests | xargs pytest', GREEN]], PASS, ''],
    ['after a run in a substitution', [['echo "$(pytest)"', GREEN]], PASS, ''],
    ["after a look at CI's old log", [green, ['gh run view --log', RED]], PASS, ''],
    ['after output of no known form', [['npm test', 'Fine.']], PASS, ''],
    [
      "after a client's own test tool",
      [['ls'], (p) => ran(p.work, undefined, '', { tool_name: 'mcp__ide__runTests' })],
      PASS,
      '',
    ],
    ['after an edit', [green, COUPONS], PASS, '`src/cart.js` changed'],
    [
      "after an edit by Codex's patch tool",
      [green, COUPONS, (p) => ran(p.work, '*** Begin Patch', '', { tool_name: 'apply_patch' })],
      PASS,
      'changed',
    ],
    ['after a committed edit', [green, COUPONS, commit], PASS, 'changed'],
    ['after the tested edit was undone', [COUPONS, green, UNDO], PASS, 'changed'],
    ['after the tested edit was committed', [COUPONS, green, commit], PASS, ''],
    ['after edits to what is not code', [green, { 'docs/demo.js': '', 'out.log': '' }], PASS, ''],
    [
      'after a scratch file was deleted',
      [{ 'try.py': '1' }, green, (p) => rmSync(join(p.work.directory, 'try.py'))],
      PASS,
      '',
    ],
    ['after a test was seen to fail without the fix', [COUPONS, green, UNDO, red, COUPONS], PASS, ''],
    ['after the same in one command', [green, ['git stash; pytest; git stash pop', RED]], PASS, ''],
    ['with another count', [green], 'All 90 tests pass.', 'passed 9 tests'],
    [
      'with the count of an earlier run of this code',
      [green, ['pytest a.py', '2 passed in 1s']],
      'All 9 tests pass.',
      '',
    ],
    ['with the sum of two runs', [green, ['pytest a.py', '2 passed in 1s']], 'All 11 tests pass.', ''],
    ['with a count that a script may have given', [['bin/check'], green], 'All 90 tests pass.', ''],
    ['with a count, where the runner gives none', [['go test', 'ok  shop 0.1s']], 'All 90 tests pass.', ''],
    ['with the count of a part', [green], 'The 3 new tests pass.', ''],
    ['of a part, beside a failure', [red], 'The coupon tests pass.', ''],
    ['of the suite that failed', [['npm run test:unit', RED]], 'The unit tests pass.', 'had 1 failure'],
    ['with the failure admitted', [red], 'The tests pass.\n\nOne test still fails on main too.', ''],
    ['that is of an earlier state', [['ls']], 'The tests already passed in the first commit.', ''],
    ['that tells of its failures too', [red, COUPONS], '8 tests pass, and 1 still fails.', ''],
    ['that is of the linter', [['ls']], 'The linter passes.', ''],
    ['that is of CI', [['ls']], 'The tests pass in CI.', ''],
    ['that is only an example of output', [['ls']], `You should see:\n\n\`\`\`\n${GREEN}\n\`\`\``, ''],
    ['with the rule off', [red, { '.github/pushproof.yml': 'rules: { untested-claim: off }' }], PASS, ''],
  ])('%s', async ([, steps, message, reason], { p }) => {
    for (const step of steps)
      await (Array.isArray(step) ? ran(p.work, ...step) : typeof step === 'function' ? step(p) : p.work.write(step));
    expect(await stop(p.work, message)).toEqual(judged(reason));
  });

  test('is held against the runs of its own worktree', async ({ p }) => {
    p.work.git('worktree add -q ../beside -b beside');
    const beside = new Repository(p, join(p.directory, 'beside'));
    await ran(beside, 'pytest', RED);
    expect([await stop(beside, PASS), await stop(p.work, PASS)]).toEqual([judged('1 failure'), '']);
  });

  const shell = { tool_name: 'Bash', tool_input: { command: 'pytest --token hunter2' } };
  const copilot = (textResultForLlm) => ({
    toolName: 'bash',
    toolArgs: shell.tool_input,
    toolResult: { textResultForLlm },
  });
  test.for([
    ['Claude Code', () => ({ ...shell, hook_event_name: 'PostToolUseFailure', error: `Exit code 1\n${RED}` })],
    [
      'Claude Code, in a file',
      (file) => ({
        ...shell,
        hook_event_name: 'PostToolUse',
        tool_response: { stdout: '..', persistedOutputPath: file },
      }),
    ],
    ['Codex', () => ({ ...shell, hook_event_name: 'PostToolUse', turn_id: 't', tool_response: RED })],
    [
      'Gemini CLI',
      () => ({
        ...shell,
        hook_event_name: 'AfterTool',
        tool_name: 'run_shell_command',
        tool_response: { llmContent: `Output: ${RED}`, returnDisplay: RED },
      }),
    ],
    ['Copilot', () => copilot(`${RED}\n<shellId: 0 completed with exit code 1>`)],
    ['Copilot, in a file', (file) => copilot(`Output too large to read at once (3.0 MB). Saved to: ${file}\nPreview`)],
    ['Cursor', () => ({ hook_event_name: 'afterShellExecution', ...shell.tool_input, output: RED })],
  ])('meets a failure as %s shows it, and no command or output is kept', async ([, event], { p }) => {
    p.outside.write({ 'long.txt': `${'hunter2 was here\n'.repeat(200_000)}${RED}\n` });
    await hook(p.work, 'context', event(join(p.directory, 'long.txt')));
    expect(await stop(p.work, PASS)).toContain('[untested-claim]');
    expect(p.work.read('.git/pushproof/runs.jsonl')).not.toMatch(/hunter2|pytest|0\.12s/);
  });
});
