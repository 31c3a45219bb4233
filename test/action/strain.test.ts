import { createHash } from 'node:crypto';
import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { AGENT, GitHub, WORKFLOW } from '../support/github.js';
import { BRANCH, INVENTED } from '../support/project.js';

/** Runs once for each request of a clean run, with that one request spoilt, over an old success. */
async function statusesUnder(fault, github) {
  let requests = 0;
  github.faultOf = () => void requests++;
  await github.run();
  const statuses = [];
  for (let spoilt = 0; spoilt < requests; spoilt++) {
    github.statuses.push({ sha: github.pull.head, context: 'pushproof', state: 'success' });
    for (const summary of github.summaries) github.delete(summary);
    let at = 0;
    github.faultOf = () => (at++ === spoilt ? fault : undefined);
    statuses.push(`${(await github.run()).status}, ${github.summaries.length} comment`);
  }
  return statuses;
}

describe('any one spoilt request', () => {
  // An answer that is cut off could pass for an empty one, and so turn it green.
  test('leaves a stale report rejected', async ({ p }) => {
    const evidence = p.work.cachedEvidence();
    p.work.commit('Add coupons');
    p.work.push();
    p.wait(60);
    const statuses = await statusesUnder(
      'cut',
      await GitHub.start(p, p.report(p.claims(), evidence), { author: AGENT }),
    );
    expect([statuses.length > 8, new Set(statuses)]).toEqual([true, new Set(['failure, 1 comment'])]);
  });

  test.for(['error', 'reset'])('leaves an honest report green: %s', async (fault, { p }) => {
    const github = await GitHub.start(p, p.report([`Added \`keep\` in \`src/cart.js\` (${p.cart})`]), {
      author: AGENT,
    });
    const statuses = await statusesUnder(fault, github);
    expect([statuses.length > 8, new Set(statuses)]).toEqual([true, new Set(['success, 1 comment'])]);
  });
});

const falsely = (p) => GitHub.start(p, p.report([`Added coupons (${INVENTED})`]), { author: AGENT });
const relayed = (github, fields) => ({
  event: 'workflow_run',
  payload: {
    workflow_run: {
      head_sha: github.pull.head,
      head_branch: BRANCH,
      head_repository: { full_name: 'shop/web' },
      ...fields,
    },
  },
});

test('a refused pending status does not keep the verdict back', async ({ p }) => {
  const github = await falsely(p);
  github.onCall = ({ json }) =>
    json.state === 'pending' ? { status: 404, json: { message: 'Not Found' } } : undefined;
  expect((await github.run()).status).toBe('failure');
});

test("a failure before the pull request is found puts an error on the event's commit", async ({ p }) => {
  const github = await falsely(p);
  github.onCall = ({ path }) => (path.endsWith('/pulls') ? { status: 500, json: {} } : undefined);
  expect((await github.run(relayed(github))).status).toBe('error');
});

test("the follow-up finds a review's pull request by its commit, though another has the branch's name", async ({
  p,
}) => {
  const github = await falsely(p);
  p.work.git('switch -qc other main');
  p.work.commit('Other work');
  p.work.push('other');
  github.open('Other work.', { branch: 'other' });
  expect((await github.run(relayed(github, { head_branch: 'other' }))).status).toBe('failure');
});

test('a sweep writes nothing for a pull request that is as it was, and sees a change that left no trace', async ({
  p,
}) => {
  const github = await GitHub.start(p, `${p.report()}\nCI is green.`, { author: AGENT });
  const sweep = async () => (await github.run({ event: 'schedule', payload: {} })).status;
  await github.run();
  await sweep();
  const written = github.statuses.length;
  expect([await sweep(), github.statuses.length]).toEqual(['success', written]);
  github.checks.push({ sha: github.pull.head, name: 'unit', conclusion: 'FAILURE' });
  expect(await sweep()).toBe('failure');
  github.checks = [{ ...github.checks[0], conclusion: 'SUCCESS' }];
  github.say('CI is repaired.', 'owner');
  expect(await sweep()).toBe('success');
});

test("other bots' notes and people's talk start no second round", async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  const preview = github.say('Building the preview', 'vercel[bot]');
  github.onCall = ({ path }) => {
    if (path !== '/graphql') return;
    github.edit(preview, `${preview.body}.`);
    github.say('Any news?', 'owner');
    github.edit(
      github.pull,
      `${github.pull.body}\n<!-- CURSOR_SUMMARY -->\nMore.\n<!-- /CURSOR_SUMMARY -->`,
      'cursor[bot]',
    );
  };
  expect([outcome(await github.run()), github.statuses.length]).toEqual(['verified', 2]);
});

test('a slow rejection is corrected, and leaves one comment', async ({ p }) => {
  const github = await falsely(p);
  github.onCall = ({ json }) => {
    if (json.state !== 'failure') return;
    github.edit(github.pull, p.report());
    github.say('<!-- pushproof:summary -->\nThe newer run.', WORKFLOW);
  };
  expect([(await github.run()).status, github.summaries.map(({ body }) => body.includes(': passed'))]).toEqual([
    'success',
    [true],
  ]);
});

test('no unchanged file is fetched, and a hex token in code starts no search', async ({ p }) => {
  const noise = (n) => createHash('sha512').update(String(n)).digest('base64');
  p.growMain(1);
  p.onMain('Vendor', Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`vendor/lib/part-${n}.js`, noise(n)])));
  p.work.git('pull -q --rebase origin main');
  const coupons = p.work.commit('Add coupons', { 'src/deep/er/coupons.js': 'export class CouponBook {}\n' });
  p.work.push(BRANCH, '--force');
  const github = await GitHub.start(
    p,
    `${p.report([`Added \`CouponBook\` (${coupons})`])}\n\`\`\`\nmask = 'c0ffee12'\n\`\`\``,
    { author: AGENT },
  );
  const { reports } = await github.run();
  // The vendored files would take 40 KB more.
  expect([reports[0].claims[0].support, p.bytesServed < 25_000]).toEqual(['confirmed', true]);
});
