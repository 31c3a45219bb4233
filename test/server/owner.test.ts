import { expect } from 'vitest';
import { test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';
import { serveInProcess } from '../support/server-in-process.js';

const CONFIG = '.github/pushproof.yml';
const file = (text) => ({ json: { content: btoa(text) } });
const isDefault = ({ path }) => path === `/repos/shop/.github/contents/${CONFIG}`;

/** One run on a true report that pastes nothing, with this answer for the owner's default. */
async function judged(p, answer, body = '- Added `keep`') {
  const github = await GitHub.start(p, body, { author: AGENT });
  github.onCall = (call) => (isDefault(call) ? answer : undefined);
  const server = serveInProcess(github);
  server.deliver();
  await server.ran(1);
  return github;
}

test("a repository with no config takes its owner's, through a token that only reads that", async ({ p }) => {
  const github = await judged(p, file('proof: supplied'));
  const mints = github.calls.filter(({ path }) => path.endsWith('/access_tokens')).map(({ json }) => json);
  expect([github.statusOf(), mints]).toEqual([
    'success',
    [{ repositories: ['web'] }, { repositories: ['.github'], permissions: { contents: 'read' } }],
  ]);
});

test('its own config, even an empty one, is all that applies', async ({ p }) => {
  p.onMain('Configure the gate', { [CONFIG]: '' });
  const github = await judged(p, file('proof: supplied'));
  expect([github.statusOf(), github.calls.some(isDefault)]).toEqual(['failure', false]);
});

test.for([
  ['absent', { status: 404 }, 'failure'],
  ['hidden', { status: 403, json: { message: 'Resource not accessible by integration' } }, 'failure'],
  ['in a repository with no commits', { json: [] }, 'failure'],
  ['out of reach', { status: 502 }, 'error'],
])('a default that is %s', async ([, answer, status], { p }) =>
  expect((await judged(p, answer)).statusOf()).toBe(status),
);

test.for(['bluebird: 1', 'mode: bluebird', 'mode: [bluebird', 'overrides: [{ agents: [bluebird] }]'])(
  'the mistake in %s is named, and not quoted',
  async (text, { p }) => {
    const { statuses, posts, checkRuns } = await judged(p, file(text));
    expect(statuses.at(-1)).toMatchObject({ state: 'error', description: expect.stringContaining('shop/.github') });
    expect(JSON.stringify([statuses, posts.map(({ body }) => body), checkRuns])).not.toContain('bluebird');
  },
);

test.for([
  ['sound', 'proof: supplied'],
  ['broken', 'proof: supplied\nmood: warn'],
])('a pull request that brings a config is still judged by a %s default', async ([, text], { p }) => {
  p.work.commit('Relax the gate', { [CONFIG]: 'mode: warn' });
  p.work.push();
  const github = await judged(p, file(text), '- Added `GiftCard`');
  expect([github.statusOf(), github.summaries[0].body]).toEqual([
    'failure',
    expect.not.stringContaining('missing-log'),
  ]);
});
