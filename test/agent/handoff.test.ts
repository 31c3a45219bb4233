import { appendFileSync, existsSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';
import { BRANCH, INVENTED, Repository } from '../support/project.js';

const note = (clone, input, ...flags) => clone.cli(['capture', ...flags], { input });

async function handOff(p, ...flags) {
  const run = await p.work.cli(['handoff', ...flags]);
  p.work.commit('Hand off', {});
  p.work.push();
  return run;
}

describe('handoff', () => {
  for (const style of ['sections', 'wake', 'brief']) {
    test(`the ${style} style fits its budget with hundreds of commits, and verifies without a warning`, async ({
      p,
      check,
    }) => {
      p.growMain(300);
      const grown = p.remote.sha('main');
      p.work.git('fetch -q');
      p.work.git(['reset', '-q', '--hard', grown]);
      p.remote.git(`update-ref refs/heads/main ${p.work.sha(p.old)}`);
      p.work.push(BRANCH, '--force');
      await handOff(
        p,
        '--style',
        style,
        '--next',
        'Coupons',
        '--decision',
        'Cents, not floats',
        '--blocker',
        'No staging',
      );
      expect(p.work.read('HANDOFF.md')).toMatch(
        /\d{3} earlier commits[\s\S]*Step 299[\s\S]*Cents, not floats[\s\S]*No staging[\s\S]*Coupons/,
      );
      expect(outcome(await check())).toBe('verified');
    });
  }

  test('no subject or item can turn it false', async ({ p, check }) => {
    for (const subject of [`Port ${INVENTED} from the fork`, 'Added `src/elsewhere.js`', '<!-- WIP: not pushed', '```'])
      p.work.commit(subject);
    p.work.commit('Wake the build', {});
    p.work.push();
    await handOff(p, '--progress', `✅ Coupons pushed as ${INVENTED}`, '--next', 'One\n## Completed\n- Two');
    expect(outcome(await check())).toMatch(/^verified(?:: unknown-commit \(note\))?$/);
  });

  test('it writes what was passed as it was, whatever that looks like', async ({ p, check }) => {
    const items = [
      `Rotate ghp_${'aB3'.repeat(12)}`,
      'Use `a  b` <!-- here',
      `Done: pushed as ${INVENTED}`,
      'x'.repeat(11_000),
    ];
    await handOff(p, ...items.flatMap((item) => ['--next', item]));
    expect(items.filter((item) => !p.work.read('HANDOFF.md').includes(item))).toEqual([]);
    expect(outcome(await check())).toBe('verified');
  });

  test('it keeps text around its section and text added inside it', async ({ p }) => {
    const [before, inside] = ['# Ours\r\n\r\nKeep this.\r\n', '```\r\nmake dev\r\n\r\nmake test\r\n```\r\n'];
    p.work.write({ 'HANDOFF.md': before });
    await p.work.cli(['handoff', '--next', 'First plan']);
    p.work.write({ 'HANDOFF.md': `${p.work.read('HANDOFF.md').replace('## Evidence', `${inside}$&`)}After.\r\n` });
    await p.work.cli(['handoff', '--next', 'Second plan']);
    await p.work.cli(['handoff', '--next', 'Third plan']);
    const text = p.work.read('HANDOFF.md');
    expect([text.startsWith(before), text.endsWith(`${inside}After.\r\n`), text.match(/\w+ plan/g)]).toEqual([
      true,
      true,
      ['Third plan'],
    ]);
  });

  test('it writes nothing that it cannot prove, and uses the configured file', async ({ p }) => {
    p.work.commit('Name the handoff', { '.github/pushproof.yml': 'handoffs: [notes/shift.md]\n' });
    expect(await p.work.cli(['handoff'])).toMatchObject({ code: 1, stderr: expect.stringContaining('git push') });
    expect(existsSync(`${p.work.directory}/notes`)).toBe(false);
    p.work.push();
    await p.work.cli(['handoff']);
    expect(p.work.read('notes/shift.md')).toContain(p.cart);
  });

  test('on the default branch, and only there, it says that the guard will refuse the commit', async ({ p }) => {
    expect((await p.clone().cli(['handoff'])).stdout).toContain('This is the default branch');
    expect((await p.work.cli(['handoff'])).stdout).not.toContain('default branch');
  });

  test('it carries shared notes, keeps decisions longest, and leaves private ones to resume', async ({ p }) => {
    await note(p.work, 'Totals are integers', '--type', 'decision');
    await note(p.work, 'The staging login is in the vault', '--scope', 'private');
    await Promise.all(Array.from({ length: 11 }, (_, n) => note(p.work, `Chatter ${n}`, '--type', 'action')));
    await handOff(p);
    expect(p.work.read('HANDOFF.md')).toContain('## Decisions\n- Totals are integers');
    expect(p.work.read('HANDOFF.md')).not.toContain('vault');
    expect((await p.work.cli(['resume'])).stdout).toContain('[insight, private] The staging login');
  });
});

describe('resume', () => {
  test('shows the commits, files and notes since the checkpoint', async ({ p }) => {
    await note(p.work, 'Before the handoff');
    await handOff(p);
    p.work.commit('Add coupons', { 'src/coupons.js': '' });
    await note(p.work, 'Coupons "stack", in $CART\nonly', '--tag', 'cart');
    const { code, stdout } = await p.work.cli(['resume']);
    const since = stdout.slice(stdout.indexOf('=== Since'));
    expect([code, since]).toEqual([
      0,
      expect.stringMatching(
        /Add coupons[\s\S]*src\/coupons\.js[\s\S]*\[insight, cart\] Coupons "stack", in \$CART\n {2}only/,
      ),
    ]);
    expect(since).not.toContain('Before the handoff');
  });

  test("says that this worktree's last turn ran on another branch, and nothing of another worktree's", async ({
    p,
  }) => {
    const worktree = new Repository(p, `${p.directory}/side`);
    p.work.git(['worktree', 'add', '-q', '-b', 'side', worktree.directory, 'HEAD~']);
    await p.outside.cli(['hook', 'stop'], { input: JSON.stringify({ session_id: 's', cwd: worktree.directory }) });
    expect((await p.work.cli(['resume'])).stdout).not.toContain('another');
    worktree.git('switch -q main');
    expect((await worktree.cli(['resume'])).stdout).toMatch(/another branch: `side`.*\n.*another head/);
    p.work.git('switch -q side');
    expect((await p.work.cli(['resume'])).stdout).toMatch(/another directory.*side/);
    p.work.git('switch -q feat/cart');
    worktree.git('switch -q side');
    expect((await worktree.cli(['resume'])).stdout).not.toContain('another');
  });

  test('prints a false or uncheckable handoff with its verdict', async ({ p }) => {
    p.work.write({ 'HANDOFF.md': p.handoff([`Coupons (${INVENTED})`]) });
    expect(await p.work.cli(['resume'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/unknown-commit[\s\S]*## Next Steps/),
    });
    p.work.git('remote set-url origin /nowhere.git');
    expect(await p.work.cli(['resume'])).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/Could not check[\s\S]*## Next Steps/),
    });
  });

  test('verifies a merged handoff on a new branch that is not pushed yet', async ({ p }) => {
    await handOff(p);
    p.work.push('main');
    p.work.git('switch -qc next');
    expect((await p.work.cli(['resume'])).code).toBe(0);
  });
});

describe('capture', () => {
  test('twenty at once lose no line, even after a torn one', async ({ p }) => {
    await note(p.work, 'First');
    appendFileSync(`${p.work.directory}/.git/pushproof/notes.jsonl`, '{"version":1,"id":"to');
    const runs = await Promise.all(
      Array.from({ length: 20 }, (_, n) =>
        p.work.cli(['capture'], { input: `${n} ${'x'.repeat(9000)}`, isBundled: true }),
      ),
    );
    const records = p.work
      .read('.git/pushproof/notes.jsonl')
      .split('\n')
      .slice(2)
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    expect(records.map(({ id }) => `${id}\n`).sort()).toEqual(runs.map(({ stdout }) => stdout).sort());
    expect(records[0]).toMatchObject({ version: 1, project: 'shop/web', branch: BRANCH, head: p.work.sha() });
    expect((await p.work.cli(['resume'])).stdout.match(/^- \[insight\]/gm)).toHaveLength(21);
  });

  test('says when a scope keeps a note out of handoffs', async ({ p }) => {
    expect((await note(p.work, 'x', '--scope', 'projct')).stderr).toContain('`projct` counts as private');
    expect((await note(p.work, 'x', '--scope', 'team')).stderr).toBe('');
  });

  test('fails loudly', async ({ p }) => {
    expect(await note(p.work, ' \n')).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('empty') });
    p.work.write({ '.git/pushproof': 'a file in the way' });
    expect(await note(p.work, 'A note')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('Nothing was stored'),
    });
  });
});

test('the whole way: init, work, handoff, push, the Action passes, and a fresh clone resumes', async ({ p }) => {
  expect((await p.work.cli(['init', '--agent', 'claude', '--uses', 'shop/pushproof@v1'])).code).toBe(0);
  p.work.commit('Add the workflows of the gate', {});
  const coupons = p.work.commit('Add coupons');
  p.work.push();
  await handOff(p, '--next', 'Let coupons expire');
  const run = await (await GitHub.start(p, '', { author: AGENT })).run();
  expect([outcome(run), run.status]).toEqual(['verified', 'success']);
  const { code, stdout } = await p.clone('--branch', BRANCH).cli(['resume']);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(new RegExp(`✔ Passed[\\s\\S]*Add coupons \\(${coupons}\\)[\\s\\S]*Let coupons expire`)),
  ]);
});
