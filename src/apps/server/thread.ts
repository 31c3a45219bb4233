import { on } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CheckError, codeOf, messageOf } from '../../errors.js';
import { isRunning } from '../../files/temporary.js';
import { RUN_MS } from '../../gate/sweep.js';
import type { Logger } from '../../log.js';
import type { Job, JobResult, Message, TokenFor } from './worker.js';

/** A new thread takes three times as long over a run. But a parser's memory never shrinks, so each is replaced in time. */
const RUNS_OF_A_THREAD = 50;
const LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 8 };
const SCRATCH = /^pushproof-serve-(\d+)-/;
/** Kept out of the workers' environment, and so out of git's. */
const SECRETS = /^(?:PUSHPROOF_(?:PRIVATE_KEY|WEBHOOK_SECRET)|GITEA_TOKEN)/;

/** Removes this process's scratch repositories, and those that a killed server left. */
export function removeScratch(): void {
  for (const name of existsSync(tmpdir()) ? readdirSync(tmpdir()) : []) {
    const pid = Number(SCRATCH.exec(name)?.[1]);
    if (pid && !isRunning(pid)) rmSync(join(tmpdir(), name), { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Threads that are kept between jobs. The queue bounds how many there are. */
export class Threads {
  private idle: { worker: Worker; runs: number }[] = [];

  constructor(private readonly script = join(dirname(import.meta.filename), 'worker.cjs')) {}

  /** Throws if the thread crashes, or runs out of time or memory. */
  async run(job: Omit<Job, 'temporaryDirectory'>, log: Logger, tokenFor: TokenFor): Promise<JobResult> {
    const temporaryDirectory = await mkdtemp(join(tmpdir(), `pushproof-serve-${process.pid}-`)).catch(
      (error: unknown) => {
        throw new CheckError(`The server cannot write to its temporary folder (${codeOf(error)}); check TMPDIR.`);
      },
    );
    const { worker, runs } = this.idle.pop() ?? { worker: this.start(), runs: 0 };
    const deadline = setTimeout(() => worker.emit('error', 'it took over ten minutes'), RUN_MS);
    let isReusable = false;
    try {
      worker.postMessage({ ...job, temporaryDirectory });
      for await (const [message] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[Message]>) {
        if ('outcome' in message) {
          // A run that failed may have left work going on.
          isReusable = !message.outcome.hasFailed && runs + 1 < RUNS_OF_A_THREAD;
          return message.outcome;
        }
        if ('tokenFor' in message) worker.postMessage(await tokenFor(message.tokenFor));
        else log[message.level](message.text);
      }
      throw new Error('its thread ended');
    } catch (error) {
      throw error instanceof CheckError ? error : new CheckError(`The check broke off (${messageOf(error)}).`);
    } finally {
      clearTimeout(deadline);
      if (isReusable) this.idle.push({ worker, runs: runs + 1 });
      else await worker.terminate();
      await rm(temporaryDirectory, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private start(): Worker {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRETS.test(name)));
    const worker = new Worker(this.script, { env, resourceLimits: LIMITS });
    // One that fails between jobs must not be handed the next.
    return worker.on('error', () => {
      this.idle = this.idle.filter((each) => each.worker !== worker);
    });
  }
}
