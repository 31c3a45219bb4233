import type { Publisher, PullReader } from '../../gate/forge.js';
import type { Client } from './client.js';
import { writeSummary } from './comment.js';
import { postStatus, readStatuses, STATUS_CONTEXT, stateNamed } from './status.js';

/** Both forges take statuses and comments at the same paths. `runUrl` is where the status links to. */
export const publisherOf = (client: Client, reader: PullReader, runUrl?: string): Publisher => ({
  setStatus: (sha, status) => postStatus(client, sha, status, runUrl),
  readStatus: async (sha) =>
    stateNamed((await readStatuses(client, sha)).find(({ context }) => context === STATUS_CONTEXT)?.state),
  writeSummary: (pull, body, mayCreate) =>
    writeSummary(client, pull, body, mayCreate, async () => (await reader.readPull(pull.number)).summaries),
});
