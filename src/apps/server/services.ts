import { SYSTEM_CLOCK as clock } from '../../clock.js';
import { once } from '../../collections.js';
import { CONFIG_PATH } from '../../config/config.js';
import { CheckError } from '../../errors.js';
import { Client, type Usage } from '../../forges/api/client.js';
import type { Connection } from '../../forges/api/connection.js';
import { fetchOfEnvironment } from '../../forges/api/hosts.js';
import type { ForgeOptions } from '../../forges/api/options.js';
import { publisherOf } from '../../forges/api/publisher.js';
import { withCheckRuns } from '../../forges/github/check-run.js';
import { forgeOf } from '../../forges/open.js';
import type { Publisher } from '../../gate/forge.js';
import type { GateServices } from '../../gate/services.js';
import type { Logger } from '../../log.js';

export const sharedFetch = once(fetchOfEnvironment);

export async function servicesFor(
  connection: Connection,
  log: Logger,
  options: Pick<ForgeOptions, 'temporaryDirectory' | 'sharedToken'> = {},
): Promise<GateServices & { usage: Usage }> {
  const client = new Client({ ...connection, fetch: await sharedFetch() }, clock, log);
  const forge = forgeOf(client, { configPath: CONFIG_PATH, isSummaryAuthor: true, ...options });
  const plain = publisherOf(client, forge);
  const publisher = connection.kind === 'GitHub' ? withCheckRuns(plain, client) : plain;
  // The server has no job to fail in the status's place.
  const setStatus: Publisher['setStatus'] = async (sha, status) => {
    if (await publisher.setStatus(sha, status)) return true;
    throw new CheckError('The token may not set the commit status; grant it write access to statuses.');
  };
  return {
    forge,
    publisher: { ...publisher, setStatus },
    clock,
    log,
    usage: client.usage,
    defaultsFrom: connection.owner,
  };
}
