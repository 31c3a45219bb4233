import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { BRANCH, INVENTED, Repository, ROOT } from '../support/project.js';

const released = (name) => readFileSync(join(ROOT, 'test/fixtures/released', name), 'utf8');
const handOff = async (clone, ...args) => {
  expect(await clone.cli(['handoff', ...args])).toMatchObject({ code: 0 });
  return clone.read('HANDOFF.md');
};

describe('the next shift', () => {
  test('keeps each kind that it does not pass, in any clone and style', async ({ p }) => {
    await p.work.cli(['capture'], { input: 'The clock is mocked' });
    await handOff(
      p.work,
      '--decision',
      'Cents, not floats',
      '--belief',
      'It scales',
      '--blocker',
      'No staging\nsince Monday',
      '--next',
      'Coupons',
    );
    p.work.commit('Hand off', {});
    p.work.push();
    const second = p.clone('-b', BRANCH);
    await handOff(second, '--style', 'wake', '--next', 'Gifts');
    const text = await handOff(second, '--belief', 'It does not scale');
    expect(text).toMatch(
      /Decisions\n- Cents, not floats\n\n## Beliefs\n- It does not scale\n\n## Blockers\n- > ```\n {2}> No staging\n {2}> since Monday\n {2}> ```\n\n## Next Steps\n- Gifts\n\n## Captured notes\n- The clock is mocked\n/,
    );
    expect(await handOff(second, '--fresh')).not.toMatch(/Cents|Gifts|staging/);
  });

  test.for(['sections', 'wake', 'brief'])('keeps the items of a released %s handoff', async (style, { p }) => {
    const old = released(`handoff-${style}.txt`);
    p.work.write({ 'HANDOFF.md': old });
    const [, next] = /## Next(?: Steps)?\n(- .*)/.exec(old);
    expect(await handOff(p.work)).toContain(`## Next Steps\n${next}`);
  });

  test("tells a person's line from an equal one of its own", async ({ p }) => {
    p.work.write({
      'HANDOFF.md': (await handOff(p.work, '--next', 'Coupons')).replace(
        '## In Progress\n',
        '## In Progress\n- Coupons\n',
      ),
    });
    expect(await handOff(p.work, '--next', 'Gifts')).toMatch(
      /-->\n\n## Captured notes from the last handoff\n- Coupons\n$/,
    );
  });
});

test('a handoff of unpushed work stays true once somebody pushes it', async ({ p, check }) => {
  const coupons = p.work.commit('Add coupons');
  expect(await handOff(p.work, '--unpushed')).toMatch(
    new RegExp(`Completed[^#]*${p.totals}[^#]*## In Progress\n- Not pushed: ${coupons}`),
  );
  p.work.commit('Hand off', {});
  p.work.push();
  expect((await check()).verdict).toBe('verified');
  expect(await handOff(p.work)).not.toContain('Not pushed');
});

test('with no remote to ask, a handoff claims nothing', async ({ p }) => {
  const coupons = p.work.commit('Add coupons');
  p.work.git('remote set-url origin /nowhere.git');
  expect(await handOff(p.work, '--unpushed', '--next', 'Push')).toMatch(
    new RegExp(`Completed\n- None\n[\\s\\S]*could not be reached.*\n- Not pushed: ${coupons}`),
  );
});

test('agents in worktrees hand off without a conflict, and resume their own', async ({ p, check }) => {
  p.work.commit('Configure', { '.github/pushproof.yml': 'handoffs: ["shifts/{branch}.md"]\n' });
  p.work.push();
  const other = new Repository(p, join(p.directory, 'gifts'), p.remote);
  p.work.git(['worktree', 'add', '-qb', 'feat/gifts', other.directory]);
  other.commit('Add gifts');
  other.push('feat/gifts');
  await other.cli(['handoff', '--next', 'Wrap the gifts']);
  other.commit('Hand off', {});
  await other.cli(['hook', 'stop'], { input: JSON.stringify({ cwd: other.directory }) });
  p.work.git('merge -q feat/gifts');
  p.work.push();
  const { stdout } = await p.work.cli(['resume']);
  expect([stdout.includes('written on `feat/gifts`'), stdout.includes('last logged turn')]).toEqual([true, false]);
  await p.work.cli(['handoff', '--next', 'Count the cart']);
  expect(p.work.git('status --porcelain')).toBe('?? shifts/feat--cart.md');
  expect((await p.work.cli(['resume'])).stdout).toMatch(/^=== Verification[\s\S]*Count the cart/);
  expect(outcome(await check(undefined, { files: ['shifts/feat--cart.md'] }))).toBe('verified');
  expect((await check()).verdict).toBe('verified');
});

test('a handoff keeps its mode and its link, also to a file that is not there yet', async ({ p }) => {
  p.work.write({ 'docs/index.md': '' });
  symlinkSync('docs/state.md', join(p.work.directory, 'HANDOFF.md'));
  await handOff(p.work);
  chmodSync(join(p.work.directory, 'docs/state.md'), 0o664);
  await handOff(p.work, '--next', 'Coupons');
  const file = join(p.work.directory, 'HANDOFF.md');
  expect([lstatSync(file).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o664]);
});

test('text that is saved while the remote is asked is kept', async ({ p }) => {
  p.work.write({ 'HANDOFF.md': '# Notes\n' });
  p.work.git([
    'config',
    'remote.origin.uploadpack',
    `echo 'Not on a Friday.' >> '${p.work.directory}/HANDOFF.md'; git-upload-pack`,
  ]);
  expect(await handOff(p.work)).toMatch(/^# Notes\nNot on a Friday.\n[\s\S]*## Completed/);
});

test('notes are found by words, type and tag, released ones too', async ({ p }) => {
  p.work.write({ '.git/pushproof/notes.jsonl': released('notes.jsonl') });
  await p.work.cli(['capture', '--type', 'action', '--tag', 'money'], { input: 'Round HALF up' });
  const found = async (...args) => JSON.parse((await p.work.cli(['notes', '--format', 'json', ...args])).stdout).length;
  expect([
    await found(),
    await found('half', 'round'),
    await found('--tag', 'money'),
    await found('half', '--type', 'summary'),
  ]).toEqual([3, 1, 1, 0]);
});

test('the turn log is bounded, and keeps its newest turns', async ({ p }) => {
  p.work.write({ '.git/pushproof/turns.jsonl': released('turns.jsonl').repeat(10_000) });
  await p.work.cli(['hook', 'stop'], { input: JSON.stringify({ cwd: p.work.directory, session_id: 'new' }) });
  const turns = p.work
    .read('.git/pushproof/turns.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([turns.length > 100, turns.length < 3000, turns.at(-1).session_id]).toEqual([true, true, 'new']);
});

test('a brief is warned of a missing end and of what the remote lacks', async ({ p }) => {
  const brief = (input) => p.work.cli(['brief', '-'], { input });
  const local = p.work.commit('Add coupons', { 'src/coupons.js': '' });
  const { code, stdout } = await brief(
    `Describe the cart. It builds on ${local} and \`src/coupons.js\`.\nIt depends on the earlier refactor.\n\nDependencies:\n- commit ${INVENTED}`,
  );
  expect(
    [code, ...stdout.matchAll(/exit-criterion|depends on `(.*?)`/g)].map((each) => each[1] ?? each[0] ?? each),
  ).toEqual([0, 'exit-criterion', 'the earlier refactor', local, INVENTED, 'src/coupons.js']);
  expect(
    (await brief(`Describe the cart. It builds on ${p.cart} and src/cart.js. Done when it fits a page.`)).stdout,
  ).not.toContain('warning');
  expect((await brief('Fix the rounding and land it.')).code).toBe(1);
});

test('init upgrades what a released version wrote to what it writes today, and keeps what was added', async ({ p }) => {
  const args = [
    'init',
    '--uses',
    'OWNER/pushproof@REF',
    '--mcp',
    ...['claude', 'codex', 'cursor', 'gemini', 'copilot'].flatMap((name) => ['--agent', name]),
  ];
  const old = JSON.parse(released('init.json'));
  const fresh = p.clone();
  await fresh.cli(args);
  p.work.write({
    ...old,
    'AGENTS.md': old['AGENTS.md'].replace('4. ', '3b. Ours.\n4. '),
    '.codex/config.toml': 'model = "m"',
  });
  await p.work.cli(args);
  for (const path of Object.keys(old).filter((name) => name.endsWith('.json')))
    expect(JSON.parse(p.work.read(path)), path).toEqual(JSON.parse(fresh.read(path)));
  expect(p.work.read('AGENTS.md')).toBe(fresh.read('AGENTS.md').replace('4. ', '3b. Ours.\n4. '));
  expect(p.work.read('.codex/config.toml')).toBe(
    'model = "m"\n\n[mcp_servers.pushproof]\ncommand = "pushproof"\nargs = ["mcp"]\n',
  );
  for (const path of ['.mcp.json', '.cursor/mcp.json', '.gemini/settings.json'])
    expect(JSON.parse(p.work.read(path)).mcpServers.pushproof).toEqual({ command: 'pushproof', args: ['mcp'] });
  p.work.commit('Set up', {});
  await p.work.cli(args);
  expect(p.work.git('status --porcelain')).toBe('');
});
