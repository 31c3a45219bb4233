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
import type { Job, Message, Outcome } from './worker.js';

const LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 8 };
const SCRATCH = /^pushproof-serve-(\d+)-/;
/** Git has no use for these. */
const SECRETS = /^(?:PUSHPROOF_(?:PRIVATE_KEY|WEBHOOK_SECRET)|GITEA_TOKEN)/;

/** Removes this process's scratch repositories, and those that a killed server left. */
export function removeScratch(): void {
  for (const name of existsSync(tmpdir()) ? readdirSync(tmpdir()) : []) {
    const pid = Number(SCRATCH.exec(name)?.[1]);
    if (pid && !isRunning(pid)) rmSync(join(tmpdir(), name), { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * Runs a job in a new thread, which takes its parser's memory and its token with it when it ends. Throws if the thread
 * crashes, or runs out of time or memory.
 */
export async function runInThread(
  job: Omit<Job, 'temporaryDirectory'>,
  log: Logger,
  tokenFor: (repo: string) => Promise<string>,
  script = join(dirname(import.meta.filename), 'worker.cjs'),
): Promise<Outcome> {
  const temporaryDirectory = await mkdtemp(join(tmpdir(), `pushproof-serve-${process.pid}-`)).catch(
    (error: unknown) => {
      throw new CheckError(`The server cannot write to its temporary folder (${codeOf(error)}); check TMPDIR.`);
    },
  );
  const worker = new Worker(script, {
    workerData: { ...job, temporaryDirectory },
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRETS.test(name))),
    resourceLimits: LIMITS,
  });
  const deadline = setTimeout(() => worker.emit('error', 'it took over ten minutes'), RUN_MS);
  try {
    for await (const [message] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[Message]>) {
      if ('outcome' in message) return message.outcome;
      if ('tokenFor' in message) worker.postMessage(await tokenFor(message.tokenFor));
      else log[message.level](message.text);
    }
    throw new Error('its thread ended');
  } catch (error) {
    throw error instanceof CheckError ? error : new CheckError(`The check broke off (${messageOf(error)}).`);
  } finally {
    clearTimeout(deadline);
    await worker.on('error', () => undefined).terminate();
    await rm(temporaryDirectory, { recursive: true, force: true, maxRetries: 3 });
  }
}
