// A thread that judges one pull request at a time, so that parsing a huge one holds up nothing else.

import { once } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { BrokenConfig } from '../../config/parse.js';
import type { Usage } from '../../forges/api/client.js';
import type { Connection } from '../../forges/api/connection.js';
import { runGate, type Task } from '../../gate/run.js';
import type { Logger } from '../../log.js';
import { headline } from '../../render/wording.js';
import { quote } from '../../text/quote.js';
import { servicesFor } from './services.js';

export interface Job {
  connection: Connection;
  task: Task;
  temporaryDirectory: string;
  isVerbose: boolean;
}

export interface JobResult {
  /** The verdict in a few words, or why there is none. */
  text: string;
  hasFailed: boolean;
  usage: Usage;
}

/** Gives a token that reads another repository of the same owner. */
export type TokenFor = (repo: string) => Promise<string>;

export type Message = { level: keyof Logger; text: string } | { tokenFor: string } | { outcome: JobResult };

export async function runJob(job: Job, log: Logger, tokenFor: TokenFor): Promise<JobResult> {
  const { connection, task, temporaryDirectory } = job;
  const sharedToken = async (slug: string): Promise<string> => {
    const [owner = '', repo = ''] = slug.split('/');
    // The server may reach other owners' repositories, which is no reason to read them for this one.
    if (owner.toLowerCase() === connection.owner.toLowerCase()) return tokenFor(repo);
    throw new BrokenConfig(
      `The server follows \`extends\` only within ${quote(connection.owner)}; copy the config of ${quote(slug, 200)} there.`,
    );
  };
  const services = await servicesFor(connection, log, { temporaryDirectory, sharedToken });
  const { result } = await runGate(task, services, () => ({ comment: 'always', failJob: false }));
  return { text: result.error ?? headline(result), hasFailed: result.verdict === 'error', usage: services.usage };
}

async function takeJobs(port: MessagePort): Promise<never> {
  const send = (message: Message): void => port.postMessage(message);
  const tokenFor: TokenFor = async (repo) => {
    send({ tokenFor: repo });
    return (await once(port, 'message'))[0];
  };
  for (;;) {
    const job: Job = (await once(port, 'message'))[0];
    const log: Logger = {
      debug: (text) => (job.isVerbose ? send({ level: 'debug', text }) : undefined),
      info: (text) => send({ level: 'info', text }),
      warn: (text) => send({ level: 'warn', text }),
    };
    send({ outcome: await runJob(job, log, tokenFor) });
  }
}

if (parentPort) void takeJobs(parentPort);
