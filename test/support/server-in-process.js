// The server's parts in this process, as an App on the stand-in. It starts no thread, and no wait is real.
import { vi } from 'vitest';
import { accountOf } from '../../src/apps/server/account.js';
import { Dispatcher } from '../../src/apps/server/dispatch.js';
import { Sweeper } from '../../src/apps/server/sweeper.js';
import { runJob } from '../../src/apps/server/worker.js';
import { SYSTEM_CLOCK } from '../../src/clock.js';
import { SILENT } from '../../src/log.js';
import { keys } from './github-app.js';
import { until } from './server.js';

export const PLACE = { owner: 'shop', repo: 'web', installation: 5 };
/** A request's own retries wait less than this. */
const LEAST_HELD_MS = 5000;

/** `run` stands in for a job's thread. A long sleep is listed in `sleeps`, and lasts until `wake`. */
export function serveInProcess(github, { concurrency = 4, run } = {}) {
  const { url, project } = github;
  const server = { outcomes: [], sleeps: [] };
  const sleepers = [];
  const sleep = vi.spyOn(SYSTEM_CLOCK, 'sleep').mockImplementation(async (milliseconds) => {
    if (milliseconds < LEAST_HELD_MS) return;
    server.sleeps.push(milliseconds);
    await new Promise((resolve) => sleepers.push(resolve));
  });
  project.cleanups.push(() => sleep.mockRestore());
  const forge = { kind: 'GitHub', serverUrl: url, apiUrl: `${url}/api/v3`, appId: '7', privateKey: keys().privateKey };
  const account = accountOf({ forge }, SILENT);
  const inProcess = (job, ...rest) => runJob({ ...job, temporaryDirectory: project.directory }, ...rest);
  const threads = {
    async run(...args) {
      const outcome = await (run ?? inProcess)(...args);
      server.outcomes.push(outcome);
      return outcome;
    },
  };
  const dispatcher = new Dispatcher(account, () => SILENT, { concurrency, isVerbose: false }, threads);
  const sweeper = new Sweeper(account, dispatcher, SILENT);
  return Object.assign(server, {
    dispatcher,
    sweeper,
    sweep: () => sweeper.sweep(60_000),
    deliver: (pull = github.pull) => dispatcher.take(PLACE, { kind: 'pulls', numbers: [pull.number] }),
    ran: (count) => until(`${count} runs`, () => server.outcomes.length >= count),
    asleep: () => until('a sleep', () => sleepers.length > 0),
    /** Ends the oldest sleep, once there is one. */
    async wake() {
      await server.asleep();
      sleepers.shift()();
    },
  });
}
