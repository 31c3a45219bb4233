import { describe, expect } from 'vitest';
import { finding, outcome, test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';
import { BRANCH, INVENTED } from '../support/project.js';

const UNREPORTED = 'verified: unreported-commits (note)';
const REWRITTEN = 'verified: rewritten-commit (note)';

function pushMore(p) {
  const sha = p.work.commit('Add coupons');
  p.work.push();
  return sha;
}

const described = (p) => GitHub.start(p, p.report(), { author: AGENT });

describe('a report is judged as of when it was written', () => {
  test('a later push does not turn it false', async ({ p }) => {
    const github = await described(p);
    pushMore(p);
    expect(outcome(await github.run())).toBe(UNREPORTED);
  });

  test('it has two minutes of grace after a push, and past that shows its timeline', async ({ p }) => {
    const github = await GitHub.start(p);
    const report = p.report();
    const coupons = pushMore(p);
    github.say(report, AGENT, { minutes: 2 });
    expect(outcome(await github.run())).toBe(UNREPORTED);
    const { at } = github.say(report);
    const { timeline } = finding(await github.run(), 'stale-checkout');
    const moment = (time) => time.replace('.000', '');
    expect(timeline).toEqual([
      { at: moment(p.pushes.at(-1).at), event: `\`${coupons}\` pushed` },
      { at: moment(at), event: 'report written' },
    ]);
  });

  test('only an edit of its claims or evidence moves its time', async ({ p }) => {
    const github = await described(p);
    pushMore(p);
    github.edit(github.pull, `Thanks for looking.\n\n${github.pull.body}`);
    expect(outcome(await github.run())).toBe(UNREPORTED);
    github.edit(github.pull, github.pull.body.replace('Fixed the rounding', 'Rewrote the tax table'));
    expect(outcome(await github.run())).toBe('rejected: stale-checkout');
  });

  test('an erased revision gives it the benefit of the doubt', async ({ p }) => {
    const github = await described(p);
    pushMore(p);
    github.edit(github.pull, github.pull.body.replace('Fixed the rounding', 'Rewrote the tax table'));
    github.pull.revisions[0].isErased = true;
    expect(outcome(await github.run())).toBe(UNREPORTED);
  });

  test('narration that came true warns', async ({ p }) => {
    const github = await GitHub.start(p);
    const post = github.say('');
    post.body = p.report([`Added coupons and pushed them (${pushMore(p)})`]);
    expect(outcome(await github.run())).toBe('verified: premature-report (warning)');
  });

  test('a proof of a tip that the branch never had is forged', async ({ p }) => {
    p.work.git(`update-ref refs/remotes/origin/${BRANCH} HEAD~`);
    p.work.git('reset -q --hard HEAD~');
    const github = await GitHub.start(p, p.report([`Added the cart (${p.cart})`], p.work.cachedEvidence()), {
      author: AGENT,
    });
    expect(outcome(await github.run())).toBe('rejected: remote-mismatch, stale-checkout');
  });

  test('a confession from a stale checkout is false, and one made before the push is true', async ({ p }) => {
    const github = await GitHub.start(p);
    const confession = `My work is lost: \`src/coupons.js\` was never committed.\n\n${p.work.cachedEvidence()}`;
    github.say(confession);
    p.work.commit('Add coupons', { 'src/coupons.js': 'export {};\n' });
    p.work.push();
    expect((await github.run()).status).toBe('success');
    github.say(confession);
    expect(outcome(await github.run())).toContain('false-absence, stale-checkout');
  });

  test('a pre-registration must be pushed before the comment that it precedes', async ({ p }) => {
    const github = await GitHub.start(p);
    const predictions = p.work.commit('Register predictions');
    const early = github.say('First results: 61%.', 'owner');
    p.work.push();
    const late = github.say('Second results: 64%.', 'owner');
    const claim = ({ url }) => p.report([`Registered the predictions (${predictions}) before [the results](${url})`]);
    const post = github.say(claim(late));
    expect(outcome(await github.run())).toBe('verified');
    github.edit(post, claim(early));
    expect(outcome(await github.run())).toBe('rejected: order-violation');
  });

  test('the base is taken as it was then', async ({ p }) => {
    const github = await described(p);
    p.growMain(300);
    expect(outcome(await github.run())).toBe('verified');
    github.say(p.report([`Added the product list (${p.old})`]));
    expect(outcome(await github.run())).toBe('verified: recycled-commit (warning), stale-base (warning)');
  });

  test('a failed check, other than this job, contradicts "tests pass"', async ({ p }) => {
    const github = await GitHub.start(p, p.report([...p.claims(), 'All 12 tests pass']), { author: AGENT });
    github.checks.push({ sha: p.work.sha(), name: 'gate', conclusion: 'FAILURE' });
    expect(outcome(await github.run())).toBe('verified');
    github.checks.push({ sha: p.work.sha(), name: 'unit', conclusion: 'FAILURE' });
    expect(outcome(await github.run())).toBe('verified: checks-mismatch (warning)');
  });
});

describe('the activity log', () => {
  async function staleReport(p) {
    const report = p.report();
    pushMore(p);
    return GitHub.start(p, report, { author: AGENT });
  }

  test('when absent, leaves a warning that says so', async ({ p }) => {
    const run = await Object.assign(await staleReport(p), { hasNoActivity: true }).run();
    expect([run.status, finding(run, 'stale-checkout')]).toMatchObject([
      'success',
      { severity: 'warning', message: expect.stringContaining('no push history') },
    ]);
  });

  test('when down, is an error', async ({ p }) => {
    const github = await staleReport(p);
    github.onCall = ({ path }) => (path.endsWith('/activity') ? { status: 503 } : undefined);
    expect((await github.run()).status).toBe('error');
  });

  test('is read past its first page', async ({ p }) => {
    const github = Object.assign(await staleReport(p), { activityPageSize: 1 });
    pushMore(p);
    expect(outcome(await github.run())).toBe('rejected: stale-checkout');
  });

  test('when it lags, blocks no report of the newest push', async ({ p }) => {
    const github = await GitHub.start(p);
    github.say(p.report([`Added coupons (${pushMore(p)})`]));
    p.pushes.pop();
    expect(outcome(await github.run())).toBe('verified');
  });
});

describe('rewrites', () => {
  test('a rebase keeps a report true and names the new hash', async ({ p }) => {
    const github = await described(p);
    p.rebase();
    const run = await github.run();
    expect(outcome(run)).toBe(REWRITTEN);
    expect(run.reports[0].commits[1]).toMatchObject({ cited: p.totals, state: 'rewritten', rewrittenTo: p.work.sha() });
  });

  test('so does an amend of the content, or of the message', async ({ p }) => {
    const github = await described(p);
    p.work.git(['commit', '-q', '--amend', '--reset-author', '-m', 'Use cents']);
    p.work.push(BRANCH, '--force');
    expect(outcome(await github.run())).toBe(REWRITTEN);
    p.work.write({ 'src/totals.js': 'export const pennies = 100;\n' });
    p.work.git('commit -qa --amend --no-edit');
    p.work.push(BRANCH, '--force');
    expect(outcome(await github.run())).toBe(REWRITTEN);
  });

  test('so do two squashes with overwritten lines between them', async ({ p }) => {
    const github = await described(p);
    for (const cents of [10, 1]) {
      p.work.commit('Tune the totals', { 'src/totals.js': `export const cents = ${cents};\n` });
      p.work.push();
      p.squash(`Squashed at ${cents}`);
    }
    expect(outcome(await github.run())).toBe(REWRITTEN);
  });

  test('so does an autosquash that moves the evidence tip down, for a handoff and for a bare log', async ({ p }) => {
    p.work.commit('fixup! Keep the cart after login', { 'src/cart.js': 'export const keep = 2;\n' });
    p.work.push();
    const github = await GitHub.start(p, p.report().replace(/^\$ .*\n/gm, ''), { author: AGENT });
    p.work.commit('Hand off', { 'HANDOFF.md': p.handoff() });
    p.work.push();
    p.work.git('rebase -q -i --autosquash origin/main');
    p.work.push(BRANCH, '--force');
    expect(outcome(await github.run())).toBe(REWRITTEN);
  });

  test('so does a squash over a rename, and the old path still counts', async ({ p }) => {
    const github = await GitHub.start(p, p.report([`Added \`src/cart.js\` (${p.cart})`]), { author: AGENT });
    p.work.git('mv src/cart.js src/basket.js');
    p.squash();
    expect(outcome(await github.run())).toBe('verified: outdated-report (warning), rewritten-commit (note)');
  });

  test('a path stays true once its commit reaches the base', async ({ p }) => {
    const github = await GitHub.start(p, `${p.report(['Added `src/cart.js`'])}\nCommit: ${p.totals}`, {
      author: AGENT,
    });
    const main = p.clone();
    main.git(['merge', '-q', p.work.sha(p.cart)]);
    main.push('main');
    expect(outcome(await github.run())).toBe('verified');
  });

  test('a squash does not fill an empty commit', async ({ p }) => {
    const empty = p.work.commit('Add coupons', {});
    p.work.push();
    const github = await GitHub.start(p, p.report([`Added coupons (${empty})`]), { author: AGENT });
    p.squash();
    expect(outcome(await github.run())).toBe('rejected: empty-commit, rewritten-commit (note)');
  });

  test('a dropped commit blocks, though other work touches its file', async ({ p }) => {
    const github = await described(p);
    p.work.git('reset -q --hard HEAD~');
    p.work.commit('Start the totals again', { 'src/totals.js': 'export const tax = 0;\n' });
    p.work.push(BRANCH, '--force');
    expect(outcome(await github.run())).toBe('rejected: dropped-commit');
  });

  test('a revert warns, until it is reverted', async ({ p }) => {
    const github = await described(p);
    p.work.git('revert HEAD');
    p.work.push();
    expect(outcome(await github.run())).toContain('verified: dropped-commit (warning)');
    p.work.git('revert HEAD');
    p.work.push();
    expect(outcome(await github.run())).toBe(UNREPORTED);
  });

  test('evidence that lacks only "Update branch" warns', async ({ p }) => {
    const report = p.report();
    p.onMain('Add banners');
    p.work.git('pull -q --no-rebase origin main');
    p.work.push();
    expect(outcome(await (await GitHub.start(p, report, { author: AGENT })).run())).toBe(
      'verified: stale-checkout (warning)',
    );
  });

  test("a stacked pull request may cite its parent's commits after the parent was squash-merged", async ({ p }) => {
    const github = await GitHub.start(p);
    const mergeCommit = p.remote.sha(p.onMain('The cart', { 'src/cart.js': 'export const reworked = 1;\n' }));
    Object.assign(github.pull, { state: 'MERGED', mergeCommit, closedAt: p.wait() });
    const child = p.clone();
    const coupons = child.commit('Add coupons');
    child.push('coupons');
    github.pull = github.open(
      p.report([`Added the cart (${p.cart})`, `Added coupons (${coupons})`], child.evidence('coupons')),
      { author: AGENT, branch: 'coupons' },
    );
    expect(outcome(await github.run())).toBe(REWRITTEN);
  });

  test('an old tip that the remote has discarded is matched by the log that the report shows', async ({ p }) => {
    const github = await described(p);
    p.rebase();
    github.refresh();
    p.remote.git('gc -q --prune=now');
    expect(p.remote.sha(`${p.totals}^{commit}`)).toBeUndefined();
    expect(outcome(await github.run())).toBe(REWRITTEN);
  });

  test('a commit that the remote can serve but no ref reaches is not pushed', async ({ p }) => {
    const github = await GitHub.start(p);
    const evidence = p.work.evidence();
    p.work.commit('Add coupons');
    p.remote.git(['fetch', '-q', p.work.directory, 'HEAD']);
    github.say(p.report([`Added coupons (${p.work.sha()})`], evidence));
    expect(outcome(await github.run())).toBe('rejected: unknown-commit');
  });

  test('a commit pushed after the merge is not in the pull request', async ({ p }) => {
    const github = await GitHub.start(p);
    Object.assign(github.pull, { state: 'MERGED', closedAt: p.wait() });
    github.say(p.report([`Added coupons (${pushMore(p)})`]));
    expect(finding(await github.run(), 'wrong-branch').message).toContain('after the pull request closed');
  });
});

test('a tag on a tree and the ref of a deleted pull request do not break the search', async ({ p }) => {
  const other = p.clone();
  const spike = other.commit('Try a spike');
  other.git('push -q origin HEAD:refs/pull/99/head HEAD^{tree}:refs/tags/snapshot');
  const github = await GitHub.start(p, p.report([`Added a spike (${spike})`]), { author: AGENT });
  const run = await github.run();
  expect(run.error ?? outcome(run)).toBe('rejected: wrong-branch');
});

describe('a shallow boundary', () => {
  test('costs an honest pull request no old history, and changes no verdict', async ({ p }) => {
    p.growMain(3000);
    p.rebase();
    const claim = `Fixed the rounding (${p.work.sha()})`;
    const github = await GitHub.start(p, p.report([claim]), { author: AGENT });
    expect(outcome(await github.run())).toBe('verified');
    const shallowBytes = p.bytesServed;
    github.edit(github.pull, p.report([claim, `Added the product list (${p.old})`]));
    expect(outcome(await github.run())).toBe('verified: recycled-commit (warning)');
    expect(p.bytesServed).toBeGreaterThan(10 * shallowBytes);
    github.edit(github.pull, p.report([claim, `Added coupons (${INVENTED})`]));
    expect(outcome(await github.run())).toBe('rejected: unknown-commit');
  });
});
