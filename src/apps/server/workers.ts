import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CheckError, codeOf, messageOf } from '../../errors.js';
import { RUN_MS } from '../../gate/sweep.js';
import type { Logger } from '../../log.js';
import type { Job, Message } from './worker.js';

/** A parser's memory never shrinks, so a thread is replaced now and then. */
const RUNS_OF_A_THREAD = 50;
const LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 8 };
const SCRATCH = /^pushproof-serve-(\d+)-/;
/** Git has no use for these. */
const SECRETS = /^(?:PUSHPROOF_(?:PRIVATE_KEY|WEBHOOK_SECRET)|GITEA_TOKEN)/;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes this process's scratch repositories, and those that a killed server left. */
export function removeScratch(): void {
  for (const name of readdirSync(tmpdir())) {
    const pid = Number(SCRATCH.exec(name)?.[1]);
    if (pid && (pid === process.pid || !isAlive(pid)))
      rmSync(join(tmpdir(), name), { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Threads that are kept between jobs. The queue bounds how many there are. */
export class Workers {
  private readonly idle: { worker: Worker; runs: number }[] = [];

  /** The outcome in a few words. Throws if the thread crashed, or ran out of time or memory. */
  async run(job: Omit<Job, 'temporaryDirectory'>, log: Logger): Promise<string> {
    const { worker, runs } = this.idle.pop() ?? { worker: this.start(), runs: 0 };
    const temporaryDirectory = mkdtempSync(join(tmpdir(), `pushproof-serve-${process.pid}-`));
    let [isReusable, deadline] = [false, undefined as NodeJS.Timeout | undefined];
    let fail = (_: unknown): void => {};
    try {
      const outcome = await new Promise<string>((resolve, reject) => {
        fail = (error) => reject(new CheckError(`The check broke off (${messageOf(error)}).`));
        deadline = setTimeout(fail, RUN_MS, 'it took over ten minutes');
        worker
          .on('message', (message: Message) =>
            'outcome' in message ? resolve(message.outcome) : log[message.level](message.text),
          )
          .once('error', fail)
          .postMessage({ ...job, temporaryDirectory });
      });
      isReusable = runs + 1 < RUNS_OF_A_THREAD;
      return outcome;
    } finally {
      clearTimeout(deadline);
      worker.removeAllListeners('message').off('error', fail);
      if (isReusable) this.idle.push({ worker, runs: runs + 1 });
      else await worker.terminate();
      await rm(temporaryDirectory, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private start(): Worker {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRETS.test(name)));
    const worker = new Worker(join(dirname(import.meta.filename), 'worker.cjs'), { env, resourceLimits: LIMITS });
    // One that fails between jobs must not be handed the next.
    return worker.on('error', () =>
      this.idle.splice(0, this.idle.length, ...this.idle.filter((each) => each.worker !== worker)),
    );
  }
}
