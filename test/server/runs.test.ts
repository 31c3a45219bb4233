import { join } from 'node:path';
import { describe, expect, vi } from 'vitest';
import { Threads } from '../../src/apps/server/thread.js';
import { SILENT } from '../../src/log.js';
import { test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';
import { INVENTED } from '../support/project.js';
import { until } from '../support/server.js';
import { PLACE, serveInProcess } from '../support/server-in-process.js';

const FALSE = `Fixed in ${INVENTED}.`;
const REFUSED = { status: 400, json: { message: 'Not now' } };
const statesOf = (github) => github.statuses.map(({ state }) => state);
const mintsOf = (github) => github.calls.filter(({ path }) => path.endsWith('/access_tokens')).map(({ json }) => json);
const succeed = (github, { head } = github.pull) =>
  github.statuses.push({ sha: head, state: 'success', context: 'pushproof', at: github.project.wait() });
const done = (fields) => ({ text: '', hasFailed: false, usage: { reads: 0, writes: 0 }, ...fields });

function openMore(github, count) {
  return Array.from({ length: count }, (_, at) => {
    github.project.work.commit(`Part ${at}`);
    github.project.work.push(`part-${at}`);
    return github.open('A person wrote this.', { branch: `part-${at}` });
  });
}

/** A server whose runs last until the test ends them. */
function withHeldRuns(github, concurrency) {
  const [started, ends] = [[], []];
  const run = ({ task }) => {
    started.push(`${task.isQuiet ? 'quiet' : 'loud'} ${task.numbers}`);
    return new Promise((resolve) => ends.push(resolve));
  };
  const server = serveInProcess(github, { concurrency, run });
  const running = () => until('a run', () => ends.length > 0);
  return Object.assign(server, { started, running, end: (fields) => running().then(() => ends.shift()(done(fields))) });
}

describe('extends', () => {
  async function extending(p, slug, text) {
    p.onMain('Configure the gate', { '.github/pushproof.yml': `extends: ${slug}:plan.txt` });
    const github = await GitHub.start(p);
    const isShared = ({ path }) => path.startsWith(`/repos/${slug}/`);
    github.onCall = (call) => (isShared(call) ? { json: { content: btoa(text) } } : undefined);
    const server = serveInProcess(github);
    server.deliver();
    await server.ran(1);
    return { github, wasRead: github.calls.some(isShared) };
  }

  test("another owner's file is not read", async ({ p }) => {
    const { github, wasRead } = await extending(p, 'rival/private', 'mode: warn');
    expect([wasRead, github.statuses.at(-1)]).toMatchObject([
      false,
      { state: 'error', description: expect.stringContaining('only within shop') },
    ]);
  });

  test('each token reaches one repository, and that for a shared config only reads', async ({ p }) => {
    const { github } = await extending(p, 'Shop/gate', 'mode: warn');
    expect([github.statusOf(), mintsOf(github)]).toEqual([
      'success',
      [{ repositories: ['web'] }, { repositories: ['gate'], permissions: { contents: 'read' } }],
    ]);
  });
});

describe('deliveries', () => {
  test('those during a run cause one further run', async ({ p }) => {
    const server = withHeldRuns(await GitHub.start(p), 4);
    server.deliver();
    await server.running();
    server.deliver();
    server.deliver();
    await server.end();
    await server.end();
    await server.ran(2);
    await server.dispatcher.stop();
    expect(server.started).toEqual(['loud 1', 'loud 1']);
  });

  test('no success stands while a run waits for a place, or a further run does', async ({ p }) => {
    const github = await GitHub.start(p);
    const [other] = openMore(github, 1);
    const server = withHeldRuns(github, 1);
    server.deliver();
    await server.running();
    server.deliver();
    succeed(github, other);
    server.deliver(other);
    await until('pending', () => github.statusOf(other.head) === 'pending');
    succeed(github);
    await server.end();
    await until('pending again', () => github.statusOf() === 'pending');
    expect(server.started).toEqual(['loud 1', 'loud 2']);
  });

  test("no success stands while a run waits for a sweep's, which set no `pending`", async ({ p }) => {
    const github = await GitHub.start(p);
    succeed(github);
    const server = withHeldRuns(github, 4);
    void server.sweep();
    await server.running();
    server.deliver();
    expect(await until('pending', () => github.statusOf() === 'pending')).toBe(true);
  });

  test('a finished check asks one question, however many pull requests are open', async ({ p }) => {
    const github = await GitHub.start(p);
    for (let number = 2; number < 250; number++)
      github.pulls.push({ ...github.pull, number, head: String(number).padStart(40, '0') });
    const server = withHeldRuns(github, 4);
    server.dispatcher.take(PLACE, { kind: 'branch', head: github.pull.head });
    await server.running();
    expect([server.started, github.calls.length - mintsOf(github).length]).toEqual([['loud 1'], 1]);
  });
});

describe('a run that fails', () => {
  test('is tried again with growing waits, and a lasting error writes no further status', async ({ p }) => {
    p.onMain('Configure the gate', { '.github/pushproof.yml': 'mood: warn' });
    const github = await GitHub.start(p);
    const server = serveInProcess(github);
    server.deliver();
    for (let retry = 0; retry < 7; retry++) await server.wake();
    await server.ran(8);
    await server.sweep();
    expect(server.sleeps.map((each) => each / 1000)).toEqual([5, 10, 20, 40, 80, 160, 320]);
    expect([server.outcomes.length, statesOf(github), github.checkRuns.length]).toEqual([9, ['pending', 'error'], 1]);
  });

  test("is left to the sweeps where its retry falls within a sweep's run", async ({ p }) => {
    const server = withHeldRuns(await GitHub.start(p), 1);
    const sweep = () => server.dispatcher.judgeWhenFree(PLACE, { kind: 'pulls', numbers: [1] });
    server.deliver();
    const first = sweep();
    await server.end({ hasFailed: true });
    await server.running();
    await server.wake();
    await server.end({ hasFailed: true });
    await first;
    void server.end();
    expect(await sweep()).toEqual(done());
  });

  test('gets a new token, so that a refused one leaves no old success', async ({ p }) => {
    const github = await GitHub.start(p);
    succeed(github);
    github.say(FALSE);
    github.onCall = () =>
      mintsOf(github).length < 2 ? { status: 401, json: { message: 'Bad credentials' } } : undefined;
    const server = serveInProcess(github);
    server.deliver();
    await server.wake();
    await server.ran(2);
    expect(github.statusOf()).toBe('failure');
  });

  test('is one whose check run cannot be written, so that no old red one stands under a green status', async ({
    p,
  }) => {
    const github = await GitHub.start(p);
    github.onCall = ({ path }) => (path.endsWith('/check-runs') ? REFUSED : undefined);
    const server = serveInProcess(github);
    server.deliver();
    await server.asleep();
    github.onCall = () => undefined;
    await server.wake();
    await server.ran(2);
    expect([statesOf(github), github.checkRuns]).toMatchObject([
      ['pending', 'error', 'success'],
      [{ conclusion: 'success' }],
    ]);
  });
});

describe('a thread', () => {
  function threadOf(p, script) {
    p.outside.write({ 'worker.cjs': script });
    const threads = new Threads(join(p.directory, 'worker.cjs'));
    return (...args) => threads.run(...args);
  }

  test.for([
    ['crashes', 'throw new Error("Boom")', 'Boom', ''],
    ['ends with no verdict', '', 'its thread ended', ''],
    ['has no temporary folder', '', 'check TMPDIR', 'missing'],
  ])('that %s gives `error`, once', async ([, script, cause, folder], { p }) => {
    vi.stubEnv('TMPDIR', join(p.directory, folder));
    vi.stubEnv('TEMP', join(p.directory, folder));
    const github = await GitHub.start(p);
    const server = serveInProcess(github, { run: threadOf(p, script) });
    server.deliver();
    await server.wake();
    await server.asleep();
    expect(github.statuses).toMatchObject([{ state: 'error', description: expect.stringContaining(cause) }]);
  });

  test('takes the next job, unless its run failed', async ({ p }) => {
    const run = threadOf(
      p,
      `const { parentPort, threadId } = require('node:worker_threads');
      parentPort.on('message', ({ hasFailed }) => parentPort.postMessage({ outcome: { hasFailed, threadId } }));`,
    );
    const ids = [];
    for (const hasFailed of [false, true, true]) ids.push((await run({ hasFailed }, SILENT)).threadId);
    expect([ids[1] === ids[0], ids[2] === ids[0]]).toEqual([true, false]);
  });

  test("gets none of the server's secrets", async ({ p }) => {
    const secrets = ['PUSHPROOF_PRIVATE_KEY', 'PUSHPROOF_PRIVATE_KEY_PATH', 'PUSHPROOF_WEBHOOK_SECRET', 'GITEA_TOKEN'];
    for (const name of [...secrets, 'PUSHPROOF_GIT_TIMEOUT']) vi.stubEnv(name, 'given');
    const run = threadOf(p, 'require("node:worker_threads").parentPort.postMessage({ outcome: { ...process.env } })');
    const env = await run({}, SILENT, undefined);
    expect(Object.keys(env).filter((name) => env[name] === 'given')).toEqual(['PUSHPROOF_GIT_TIMEOUT']);
  });
});

describe('a sweep', () => {
  test('comes again and again', async ({ p }) => {
    const github = await GitHub.start(p);
    const server = serveInProcess(github);
    void server.sweeper.keepSweeping(300_000);
    await server.asleep();
    github.say(FALSE);
    await server.wake();
    await server.asleep();
    expect([statesOf(github), server.sleeps]).toEqual([
      ['success', 'failure'],
      [300_000, 300_000],
    ]);
  });

  test('judges a green pull request at the start, and then when a post is edited or deleted or a check ends', async ({
    p,
  }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    const [edited, deleted] = [github.say('On it.'), github.say('/pushproof waive I read it', 'owner')];
    succeed(github);
    const server = serveInProcess(github, { run: async () => done() });
    const runsAfter = async (change) => {
      change?.();
      await server.sweep();
      return server.outcomes.splice(0).length;
    };
    expect({
      start: await runsAfter(),
      nothing: await runsAfter(),
      // As on Gitea, where an edit leaves the pull request's time as it was.
      edit: await runsAfter(() => Object.assign(edited, { body: FALSE })),
      deletion: await runsAfter(() => github.delete(deleted)),
      check: await runsAfter(() => github.checks.push({ sha: github.pull.head, name: 'unit', conclusion: 'FAILURE' })),
      summary: await runsAfter(() => github.say('<!-- pushproof:summary -->', 'github-actions[bot]')),
    }).toEqual({ start: 1, nothing: 0, edit: 1, deletion: 1, check: 1, summary: 0 });
  });

  test('judges a merge group whose delivery was missed, once', async ({ p }) => {
    const github = await GitHub.start(p, FALSE, { author: AGENT });
    const head = p.work.sha(p.work.commit('Cart (#1)'));
    p.work.push(`gh-readonly-queue/main/pr-1-${p.remote.sha('main')}`);
    const server = serveInProcess(github);
    await server.sweep();
    expect(github.statusOf(head)).toBe('failure');
    server.outcomes = [];
    await server.sweep();
    expect(server.outcomes).toHaveLength(1);
  });

  test('takes green pull requests first, and lets even a later delivery go before', async ({ p }) => {
    const github = await GitHub.start(p);
    const [green, first, second] = openMore(github, 3);
    succeed(github, green);
    for (const pull of [first, second]) pull.state = 'CLOSED';
    const server = withHeldRuns(github, 1);
    const asked = vi.spyOn(server.dispatcher, 'judgeWhenFree');
    server.deliver(first);
    const sweep = server.sweep();
    await until("the sweep's turn", () => asked.mock.calls.length > 0);
    server.deliver(second);
    for (let run = 0; run < 4; run++) await server.end();
    await sweep;
    expect(server.started).toEqual(['loud 3', 'loud 4', 'quiet 2', 'quiet 1']);
  });

  test("pauses before its writes reach GitHub's 80 a minute", async ({ p }) => {
    const github = await GitHub.start(p);
    for (let number = 2; number < 30; number++) github.pulls.push({ ...github.pull, number });
    const server = serveInProcess(github, { run: async () => done({ usage: { reads: 5, writes: 3 } }) });
    await Promise.race([server.sweep(), server.asleep()]);
    expect([server.sleeps.length, server.outcomes.length * 3 < 80]).toEqual([1, true]);
  });
});
