// A thread that judges one pull request at a time, so that parsing a huge one holds up nothing else.
import { parentPort } from 'node:worker_threads';
import type { Connection } from '../../forges/api/connection.js';
import { runGate, type Task } from '../../gate/run.js';
import type { Logger } from '../../log.js';
import { headline } from '../../render/wording.js';
import { servicesFor } from './services.js';

export interface Job {
  connection: Connection;
  task: Task;
  temporaryDirectory: string;
  isVerbose: boolean;
}

export type Message = { level: keyof Logger; text: string } | { outcome: string };

const send = (message: Message): void => parentPort?.postMessage(message);

parentPort?.on('message', async ({ connection, task, temporaryDirectory, isVerbose }: Job) => {
  const log: Logger = {
    debug: (text) => (isVerbose ? send({ level: 'debug', text }) : undefined),
    info: (text) => send({ level: 'info', text }),
    warn: (text) => send({ level: 'warn', text }),
  };
  const services = await servicesFor(connection, log, temporaryDirectory);
  const { result } = await runGate(task, services, () => ({ comment: 'always', failJob: false }));
  send({ outcome: result.error ?? headline(result) });
});
