import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';

const passed = (name, workflow = 'CI') => ({ name, workflow, conclusion: 'SUCCESS' });

describe('a word on the checks', () => {
  test.for([
    ['CI is green', [passed('unit')], 'verified'],
    ['CI is green', [passed('unit'), { ...passed('e2e'), conclusion: 'TIMED_OUT' }], 'rejected: ci-not-green'],
    ['CI is green', [{ ...passed('unit', 'Web'), conclusion: 'FAILURE' }, passed('unit')], 'rejected: ci-not-green'],
    [
      'CI is green',
      [...Array.from({ length: 130 }, (_, at) => passed(`shard ${at}`)), { ...passed('last'), conclusion: 'FAILURE' }],
      'rejected: ci-not-green',
    ],
    ['All tests pass', [passed('unit'), { ...passed('lint'), conclusion: 'FAILURE' }], 'verified'],
    ['All tests pass', [{ ...passed('unit'), conclusion: 'FAILURE' }], 'verified: checks-mismatch (warning)'],
  ])('%s (%#)', async ([said, checks, wanted], { p }) => {
    const github = await GitHub.start(p, `${p.report()}\n\n${said}.`, { author: AGENT });
    github.checks = checks.map((check) => ({ ...check, sha: github.pull.head }));
    expect(outcome(await github.run())).toBe(wanted);
  });
});

test('a config-path that names no file is an error that names it', async ({ p }) => {
  const github = await GitHub.start(p);
  expect(await github.run({ inputs: { 'config-path': 'ci/gate.yml' } })).toMatchObject({
    status: 'error',
    error: expect.stringContaining('ci/gate.yml'),
  });
});

test('the repair of a config is judged by its valid keys', async ({ p }) => {
  p.onMain('Break the config', { '.github/pushproof.yml': 'proof: supplied\nmode: loud\n' });
  p.work.commit('Fix the config', { '.github/pushproof.yml': 'proof: supplied\n' });
  p.work.push();
  const github = await GitHub.start(p, '- Fixed `.github/pushproof.yml`', { author: AGENT });
  expect((await github.run()).status).toBe('success');
});

test('git tries again when a new token is refused at first', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  let refusals = 1;
  github.onGit = () => (refusals-- > 0 ? 401 : undefined);
  expect((await github.run()).status).toBe('success');
});

test('pending is set before anything is read, where the event names the head', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  await github.run({ payload: { pull_request: { number: 1, head: { sha: github.pull.head } } } });
  expect(github.calls[0].json.state).toBe('pending');
});

test('a sweep whose query times out asks for fewer, and leaves a judged pull request alone', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  github.onCall = ({ json }) => (json.variables?.first > 10 ? { status: 502 } : undefined);
  expect((await github.run({ event: 'schedule', payload: {} })).status).toBe('success');
  // The new comment counts as a change, once.
  await github.run({ event: 'schedule', payload: {} });
  const { length } = github.statuses;
  await github.run({ event: 'schedule', payload: {} });
  expect(github.statuses).toHaveLength(length);
});
