import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { CheckError, codeOf } from '../../errors.js';
import { quote } from '../../text/quote.js';
import { accountOf } from './account.js';
import { workFor } from './deliveries.js';
import { Dispatcher } from './dispatch.js';
import { webhookServer } from './http.js';
import { createLogs } from './log.js';
import { sharedFetch } from './services.js';
import { type Flags, readSettings } from './settings.js';
import { Sweeper } from './sweeper.js';
import { removeScratch } from './thread.js';

/** Under the 30 seconds that Kubernetes waits. What is cut off stays pending, and is judged at the next start. */
const STOP_MS = 20_000;

export async function serve(flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  const { port, address, secret, forge, concurrency, sweepMs } = settings;
  const isVerbose = flags.verbose === true;
  const logs = createLogs(isVerbose, [secret, 'token' in forge ? forge.token : forge.privateKey]);
  const account = accountOf(settings, logs(), await sharedFetch());
  const self = await account.login();
  const dispatcher = new Dispatcher(account, logs, { concurrency, isVerbose });
  removeScratch();

  const server = webhookServer(secret, {
    take(event, payload, delivery) {
      const work = workFor(event, payload, self);
      logs({ event, delivery }).debug(work ? 'Queued' : 'Ignored');
      if (work) dispatcher.take(work.repoRef, work.task);
      return work !== undefined;
    },
    refused: (status, why) => logs({ status }).warn(why),
  });
  await once(server.listen(port, address), 'listening').catch((error: unknown) => {
    throw new CheckError(
      `Could not listen on ${quote(`${address}:${port}`)} (${codeOf(error)}); choose another --port or --host.`,
    );
  });
  logs({ address, port, forge: forge.serverUrl, login: self }).info('Listening');

  void new Sweeper(account, dispatcher, logs()).keepSweeping(sweepMs);

  await Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  logs().info('Stopping');
  server.close();
  await Promise.race([dispatcher.stop(), setTimeout(STOP_MS)]);
  removeScratch();
  process.exit(0);
}
