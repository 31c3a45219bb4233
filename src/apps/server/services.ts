import { SYSTEM_CLOCK as clock } from '../../clock.js';
import { once } from '../../collections.js';
import { CONFIG_PATH } from '../../config/config.js';
import { Client } from '../../forges/api/client.js';
import type { Connection } from '../../forges/api/connection.js';
import { fetchOfEnvironment } from '../../forges/api/hosts.js';
import { publisherOf } from '../../forges/api/publisher.js';
import { withCheckRuns } from '../../forges/github/check-run.js';
import { forgeOf } from '../../forges/open.js';
import type { GateServices } from '../../gate/services.js';
import type { Logger } from '../../log.js';

export const sharedFetch = once(fetchOfEnvironment);

export async function servicesFor(
  connection: Connection,
  log: Logger,
  temporaryDirectory?: string,
): Promise<GateServices> {
  const client = new Client({ ...connection, fetch: await sharedFetch() }, clock, log);
  const forge = forgeOf(client, { configPath: CONFIG_PATH, isSummaryAuthor: true, temporaryDirectory });
  const publisher = publisherOf(client, forge);
  return { forge, publisher: connection.kind === 'GitHub' ? withCheckRuns(publisher, client) : publisher, clock, log };
}
