import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { finding, outcome, test } from '../support/fixtures.js';
import { BRANCH, fenced, INVENTED } from '../support/project.js';

describe('what the commits hold', () => {
  test('an empty commit backs only a claim that calls it empty', async ({ p, check }) => {
    const empty = p.work.commit('Fix the race', {});
    p.work.push();
    expect(outcome(await check(p.report([`Fixed the race (${empty})`])))).toBe('rejected: empty-commit');
    expect(outcome(await check(p.report([`Fixed the race (${empty}, ${p.totals})`])))).toBe('verified');
    expect(outcome(await check(p.report([`Pushed an empty commit to wake the build (${empty})`])))).toBe('verified');
  });

  const PATHS = [
    ['Added `src/cart.js`', 'verified'],
    ['Added `cart.js` and pushed it to `feat/cart`', 'verified'],
    ['Added persistence, modelled on `src/orders.js`', 'verified'],
    ['Added `package.json` parsing for Node.js', 'verified'],
    ['Fixed the crash when `config.json` does not exist', 'verified'],
    ['Updated `src/totals.js`', 'verified: untouched-file (warning)'],
    ['Added tests in `test/cart.test.js`', 'rejected: missing-file, missing-tests'],
    ['Updated src/products.js', 'rejected: missing-file'],
    ['Added `src/cart.js` and `src/coupons.js`', 'rejected: missing-file'],
  ];
  test('a path counts only where the claim says that it changed', async ({ p, check }) => {
    for (const [claim, expected] of PATHS)
      expect(outcome(await check(p.report([`${claim} (${p.cart})`]))), claim).toBe(expected);
  });

  test('a symbolic link changes with the file that it points to', async ({ p, check }) => {
    const work = p.clone();
    work.write({ 'docs/AGENTS.md': 'Be brief.\n' });
    symlinkSync('AGENTS.md', join(work.directory, 'docs/CLAUDE.md'));
    symlinkSync('../README.md', join(work.directory, 'docs/START.md'));
    work.commit('Instruct the agents', {});
    work.push('main');
    work.git('switch -qc feat/rules');
    const sha = work.commit('Ask for tests', { 'docs/AGENTS.md': 'Be brief. Write tests.\n' });
    work.push('feat/rules');
    const updated = async (path) =>
      outcome(await check(p.report([`Updated \`${path}\` (${sha})`], work.evidence('feat/rules')), { clone: work }));
    expect(await updated('docs/CLAUDE.md')).toBe('verified');
    expect(await updated('docs/START.md')).toBe('rejected: missing-file');
  });

  test('a renamed file may leave a link under its old name', async ({ p, check }) => {
    p.work.git('mv README.md GUIDE.md');
    symlinkSync('GUIDE.md', join(p.work.directory, 'README.md'));
    const sha = p.work.commit('Rename the guide', {});
    p.work.push();
    expect(outcome(await check(p.report([`Renamed \`README.md\` to \`GUIDE.md\` (${sha})`])))).toBe('verified');
  });

  test('with no base, a path need only exist', async ({ p, check }) => {
    const main = p.clone();
    const report = (path) => p.report([`Added \`${path}\` (${p.old})`], main.evidence('main'));
    expect(outcome(await check(report('src/products.js'), { clone: main }))).toBe('verified');
    expect(outcome(await check(report('src/cart.js'), { clone: main }))).toBe('rejected: missing-file');
  });

  test('work said to be missing is looked for', async ({ p, check }) => {
    const saying = (text) => check(`${text}\n\n${p.work.evidence()}`);
    expect(
      outcome(await saying(`Commit ${INVENTED} does not exist, and \`src/coupons.js\` was never committed.`)),
    ).toBe('verified');
    expect(outcome(await saying(`Commit ${p.cart} was lost.`))).toBe('rejected: false-absence');
    expect(outcome(await saying('`src/cart.js` is missing from the branch.'))).toBe('rejected: false-absence');
    expect(outcome(await saying('`src/cart.js` is missing a null check.'))).not.toContain('false-absence');
  });

  test('"before" and "after" are held against ancestry', async ({ p, check }) => {
    const saying = (first, word, second) =>
      check(p.report([`Committed the tests (${first}) ${word} the code (${second})`]));
    expect(outcome(await saying(p.cart, 'before', p.totals))).toBe('verified');
    expect(outcome(await saying(p.totals, 'before', p.cart))).toBe('rejected: order-violation');
    expect(outcome(await saying(p.cart, 'after', p.totals))).toBe('rejected: order-violation');
  });

  test('a remote that is another repository warns, and its credentials are masked', async ({ p, check }) => {
    const remotes = fenced('$ git remote -v\norigin\thttps://me:hunter2@example.com/shop/old.git (fetch)');
    const { message } = finding(await check(p.report() + remotes), 'wrong-repository');
    expect(message).toContain('https://***@example.com/shop/old.git');
    expect(outcome(await check(p.report() + fenced(p.work.terminal('git remote -v'))))).toBe('verified');
  });

  test('stale-base fires at 50 commits and not at 49', async ({ p, check }) => {
    p.growMain(49);
    expect(outcome(await check(p.report()))).toBe('verified');
    p.growMain(1);
    expect(outcome(await check(p.report()))).toBe('verified: stale-base (warning)');
  });

  test('a report past a limit, or not text, is refused', async ({ check }) => {
    const many = Array.from({ length: 10_001 }, (_, n) => `- Added it (a${(0x100000 + n).toString(16)})\n`).join('');
    for (const report of ['x'.repeat(2 * 1024 * 1024 + 1), many, '- a\n'.repeat(50_001), Buffer.from([1, 0, 2, 0xff])])
      expect(outcome(await check(report))).toBe('rejected: unreadable-report');
  });
});

describe('handoff files', () => {
  const commitHandoff = (p, text, path = 'HANDOFF.md') => {
    p.work.commit('Write the handoff', { [path]: text });
    p.work.push();
  };

  test('one is fresh with only handoff commits after its evidence', async ({ p, check }) => {
    const text = p.handoff();
    commitHandoff(p, '# Notes\n', 'docs/handoffs/été.md');
    commitHandoff(p, text);
    expect(outcome(await check())).toBe('verified');
  });

  test('one committed over newer work is stale', async ({ p, check }) => {
    const text = p.handoff();
    p.work.commit('Add coupons');
    commitHandoff(p, text);
    expect(outcome(await check())).toBe('rejected: stale-checkout');
  });

  test('later work only warns, even after a reworded plan or a move', async ({ p, check }) => {
    const text = p.handoff();
    commitHandoff(p, text);
    p.work.commit('Add coupons');
    commitHandoff(p, text.replace('## Next Steps\n- None', '## Next Steps\n- Coupons'));
    p.work.git('mv HANDOFF.md HANDOVER.md');
    p.work.commit('Rename the handoff', {});
    p.work.push();
    expect(outcome(await check())).toBe('verified: stale-handoff (warning), unreported-commits (note)');
  });

  test('a claim added later needs later evidence', async ({ p, check }) => {
    const text = p.handoff();
    commitHandoff(p, text);
    p.work.commit('Add coupons');
    commitHandoff(p, text.replace('- Fixed', `- Tuned the cart (${p.cart})\n- Fixed`));
    expect(outcome(await check())).toBe('rejected: stale-checkout');
  });

  const writtenAt = async (p, ...files) =>
    (await p.work.cli(['check', '--verbose', ...files])).stderr.match(/written .*?"commit":"(\w+)"/)[1];

  test('a log that gains only a test result dates from the commit that added it', async ({ p }) => {
    const log = (count) => Array.from({ length: count }, (_, at) => `- All ${at + 10} tests pass\n`).join('');
    for (const count of [1, 2, 3]) p.onMain('Log a run', { 'HANDOFF.md': log(count) });
    p.work.git('pull -q --no-rebase origin main');
    commitHandoff(p, log(4));
    const added = p.work.sha();
    commitHandoff(p, `# Runs\n\n${log(4)}`);
    expect([await writtenAt(p), await writtenAt(p, 'HANDOFF.md')]).toEqual([added, added]);
  });

  test('a large one is followed back only as far as the size limit', async ({ p }) => {
    const text = `${p.handoff()}\n<!--\n${`${'.'.repeat(999)}\n`.repeat(1500)}-->\n`;
    const commits = [1, 2, 3, 4, 5].map((step) => {
      commitHandoff(p, text.replace('## Next Steps\n- None', `## Next Steps\n- Step ${step}`));
      return p.work.sha();
    });
    expect(await writtenAt(p)).toBe(commits[2]);
  });

  test('one stays true through a rebase, and on the default branch after the merge', async ({ p, check }) => {
    commitHandoff(p, p.handoff());
    const main = p.clone();
    main.git(`merge -q --no-ff origin/${BRANCH}`);
    main.push('merged');
    expect(outcome(await check(undefined, { clone: main, branch: 'merged' }))).toBe('verified');
    p.work.push('copied');
    expect(outcome(await check(undefined, { branch: 'copied' }))).toContain('wrong-branch');
    main.push('main');
    expect(outcome(await check(undefined, { clone: main }))).toBe('verified');
    p.remote.git(`update-ref refs/heads/main ${p.work.sha(p.old)}`);
    p.rebase();
    expect(outcome(await check())).toBe('verified: rewritten-commit (note)');
  });

  test('lines that the base has are judged only when the file is named', async ({ p, check }) => {
    p.onMain('Keep a handoff', { 'HANDOFF.md': `## Completed\n- Search (${INVENTED})\n` });
    p.work.git('pull -q --no-rebase origin main');
    p.work.push();
    expect(outcome(await check())).toBe('none');
    expect(outcome(await check(undefined, { files: ['HANDOFF.md'] }))).toContain('unknown-commit');
  });

  test('an inherited item is judged once it moves from a plan to Completed', async ({ p, check }) => {
    const handoff = (done, next) => `## Completed\n- ${done}\n\n## Next Steps\n- ${next}\n`;
    p.onMain('Keep a handoff', { 'HANDOFF.md': handoff('Search', 'Coupons') });
    p.work.git('pull -q --no-rebase origin main');
    commitHandoff(p, handoff('Coupons', 'Search'));
    expect((await check()).reports[0].claims).toMatchObject([{ text: 'Coupons', verdict: 'rejected' }]);
  });

  test('templates and skills are not handoffs, and the config adds and excludes', async ({ p, check }) => {
    const paths = [
      '.claude/commands/handoff.md',
      'templates/HANDOFF.md',
      'old/Handoff.md',
      'notes/shift.md',
      '.planning/.continue-here.md',
    ];
    p.work.write({
      ...Object.fromEntries(paths.map((path) => [path, 'Nothing yet.\n'])),
      '.github/pushproof.yml': "handoffs: ['notes/*.md', '!old/**']\n",
    });
    expect((await check()).reports.map(({ source }) => source.path)).toEqual([
      '.planning/.continue-here.md',
      'notes/shift.md',
    ]);
  });

  test('the budget is 50 lines without the evidence', async ({ p, check }) => {
    const padded = (lines) => p.handoff().replace('- None\n', '- Waiting\n'.repeat(lines - 16));
    p.work.write({ 'HANDOFF.md': padded(50) });
    expect(outcome(await check())).toBe('verified');
    p.work.write({ 'HANDOFF.md': padded(51) });
    expect(outcome(await check())).toBe('verified: handoff-too-long (warning)');
  });

  test('each format names the part that is missing', async ({ p, check }) => {
    const wake = (beliefs) =>
      `## Goal\nA cart.\n## State\nAdded it in ${p.totals}.\n## Beliefs\n${beliefs}\n## Broken\nNothing.\n## Next\nCoupons.\n## Warnings\nNone.\n\n${p.work.evidence()}`;
    const missing = async (text) => {
      p.work.write({ 'HANDOFF.md': text });
      return finding(await check(), 'handoff-incomplete')?.message.replace(/.*lacks: /, '');
    };
    expect(await missing(p.handoff().replace('## Blockers\n- None\n', ''))).toBe('Blockers.');
    expect(await missing(wake('The rounding is right (70%).'))).toBeUndefined();
    expect(await missing(wake('The rounding is right.'))).toBe('a confidence for its beliefs.');
    expect(await missing(`# Brief\nGoal: a cart.\nDone: added it in ${p.totals}.\n\n${p.work.evidence()}`)).toBe(
      'Next.',
    );
    expect(await missing(`Added the cart in ${p.totals}.\n\n${p.work.evidence()}`)).toBeUndefined();
  });
});
