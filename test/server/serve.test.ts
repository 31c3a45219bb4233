import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/fixtures.js';
import { AGENT, GitHub, WORKFLOW } from '../support/github.js';
import { appEnvironment, commented, delivery, startApp } from '../support/github-app.js';
import { CLI, INVENTED, ROOT, runNode } from '../support/project.js';
import { SECRET, signatureOf, until } from '../support/server.js';

const reaches = (github, state, pull = github.pull) => until(state, () => github.statusOf(pull.head) === state);
const scratchOf = (p) => readdirSync(p.directory).filter((name) => name.startsWith('pushproof-'));
const runsOf = (server) => server.log.match(/"level":"info".*"pull":/g)?.length ?? 0;

test('it sweeps when it starts, folds a burst, gives a check run, and stops cleanly', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  const server = await startApp(github);
  await until('the first run', () => runsOf(server) === 1);
  expect(github.statusOf()).toBe('success');

  github.say(`Fixed in ${INVENTED}.`);
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => server.deliver('issue_comment', commented(github.pull))),
  );
  expect(new Set(answers)).toEqual(new Set([202]));
  await reaches(github, 'failure');
  expect(await server.stop()).toBe(0);
  expect(runsOf(server)).toBeLessThan(6);
  expect([github.statusOf(), github.summaries.length, scratchOf(p)]).toEqual(['failure', 1, []]);
  expect(github.checkRuns.at(-1)).toMatchObject({
    conclusion: 'failure',
    output: { summary: expect.stringContaining(INVENTED) },
  });
  const lines = server.log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.at(0)).toHaveProperty('time');
});

test('a thread gets its token for a shared config, and a secret in an error is masked in the log', async ({ p }) => {
  p.onMain('Configure the gate', { '.github/pushproof.yml': 'extends: shop/gate:gate.yml' });
  const github = await GitHub.start(p);
  const message = `Neither ${SECRET} nor ghs_${'aB3x'.repeat(9)}`;
  github.onCall = ({ path }) => (path.startsWith('/repos/shop/gate/') ? { status: 400, json: { message } } : undefined);
  const server = await startApp(github);
  await until('the error', () => server.log.includes('Neither'));
  expect([SECRET, 'aB3xaB3x'].filter((secret) => server.log.includes(secret))).toEqual([]);
});

test('bad input gets a 4xx, what is its own or unknown is ignored, and neither starts any work', async ({ p }) => {
  const github = await GitHub.start(p);
  github.pull.state = 'CLOSED';
  const server = await startApp(github);
  const good = commented(github.pull);
  const own = {
    sender: { login: WORKFLOW },
    comment: { user: { login: WORKFLOW }, body: '<!-- pushproof:summary -->' },
  };
  const answers = {
    unsigned: await server.deliver('issue_comment', good, { 'x-hub-signature-256': '' }),
    forged: await server.deliver('issue_comment', good, {
      'x-hub-signature-256': signatureOf(JSON.stringify(good), 'other'),
    }),
    huge: await server.deliver('issue_comment', ' '.repeat(26 * 2 ** 20)),
    broken: await server.deliver('issue_comment', '{"action":'),
    incomplete: await server.deliver('issue_comment', delivery({})),
    'no repository': await server.deliver('issue_comment', { ...good, repository: { full_name: '../..' } }),
    unknown: await server.deliver('sponsorship', {}),
    label: await server.deliver('pull_request', delivery({ action: 'labeled', pull_request: { number: 1 } })),
    summary: await server.deliver('issue_comment', { ...good, ...own }),
    status: await server.deliver('status', delivery({ sha: github.pull.head, context: 'pushproof', state: 'success' })),
  };
  await server.stop();
  expect(answers).toEqual({
    ...{ unsigned: 401, forged: 401, huge: 413, broken: 400, incomplete: 400, 'no repository': 400 },
    ...{ unknown: 200, label: 200, summary: 200, status: 200 },
  });
  expect(github.statuses).toEqual([]);
});

test("the end of CI judges the commit's pull request again", async ({ p }) => {
  const github = await GitHub.start(p, `${p.report()}\nCI is green.`, { author: AGENT });
  const server = await startApp(github);
  await until('the first run', () => runsOf(server) === 1);
  github.checks.push({ sha: github.pull.head, name: 'unit', conclusion: 'FAILURE' });
  await server.deliver(
    'check_suite',
    delivery({ action: 'completed', check_suite: { head_sha: github.pull.head, app: { slug: 'ci' } } }),
  );
  await reaches(github, 'failure');
  expect(github.statuses.at(-1).description).toContain('ci-not-green');
});

test('a pull request that hangs holds up no other, and a killed run is taken up at the next start', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  github.onGit = () => new Promise(() => {});
  const server = await startApp(github);
  await server.deliver('issue_comment', commented(github.pull));
  await reaches(github, 'pending');
  await until('a scratch repository', () =>
    scratchOf(p).some((name) => readdirSync(join(p.directory, name)).length > 0),
  );
  p.work.commit('Other work');
  p.work.push('other');
  const other = github.open('A person wrote this.', { branch: 'other' });
  await server.deliver('issue_comment', commented(other));
  await reaches(github, 'success', other);
  await server.stop('SIGKILL');
  expect(github.statusOf()).toBe('pending');

  github.onGit = () => undefined;
  const next = await startApp(github);
  await reaches(github, 'success');
  await next.stop();
  expect(scratchOf(p)).toEqual([]);
});

test.for([
  [{ PUSHPROOF_WEBHOOK_SECRET: '' }, 'PUSHPROOF_WEBHOOK_SECRET'],
  [{ PUSHPROOF_APP_ID: '' }, 'GITEA_URL'],
  [{ PUSHPROOF_PRIVATE_KEY: 'MIIE' }, 'not a PEM key'],
  [{ PUSHPROOF_PRIVATE_KEY: '', PUSHPROOF_PRIVATE_KEY_PATH: 'lost.pem' }, 'lost.pem'],
  [{ PUSHPROOF_APP_ID: '', GITEA_URL: 'git.example.com' }, 'https://'],
])('with %j it does not start, and says why in one line', async ([changes, cause], { p }) => {
  const env = { ...appEnvironment(await GitHub.start(p)), PUSHPROOF_WEBHOOK_SECRET: SECRET, ...changes };
  const { code, stderr } = await runNode([CLI, 'serve', '--port', '1'], { env });
  expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
});

test('the Action holds none of the server', () => {
  expect(readFileSync(join(ROOT, 'dist/action.cjs'), 'utf8')).not.toContain('/healthz');
});
