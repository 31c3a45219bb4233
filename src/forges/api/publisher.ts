import type { Publisher, PullReader } from '../../gate/forge.js';
import type { Client } from './client.js';
import { writeSummary } from './comment.js';
import { hasStatus, postStatus, readOwnStatus, stateNamed } from './status.js';

/** The publisher for either forge, since their paths are the same. `runUrl` is the status's link. */
export const publisherOf = (client: Client, reader: PullReader, runUrl?: string): Publisher => ({
  setStatus: (sha, status) => postStatus(client, sha, status, runUrl),
  readStatus: async (sha) => stateNamed((await readOwnStatus(client, sha))?.state),
  hasStatus: (sha, status) => hasStatus(client, sha, status),
  writeSummary: (pull, body, mayCreate) =>
    writeSummary(client, pull, body, mayCreate, async () => (await reader.readPull(pull.number)).summaries),
});
