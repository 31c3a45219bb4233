import * as z from 'zod/mini';
import type { OpenPull } from '../forge/forge.js';
import type { Client } from './client.js';
import { nodes, oid, page, time } from './shapes.js';
import { STATUS_CONTEXT } from './status.js';

const QUERY = `query($owner: String!, $repo: String!, $after: String) { repository(owner: $owner, name: $repo) {
  pullRequests(states: OPEN, first: 50, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
    pageInfo { hasNextPage endCursor }
    nodes { number headRefOid updatedAt statusCheckRollup { contexts(first: 100) { nodes { ... on StatusContext { context state createdAt } } } } }
  }
} }`;

const context = z.object({
  context: z.optional(z.string()),
  state: z.optional(z.string()),
  createdAt: z.optional(time),
});
const pull = z.object({
  number: z.number(),
  headRefOid: oid,
  updatedAt: time,
  statusCheckRollup: z.nullish(z.object({ contexts: nodes(context) })),
});
const answer = z.object({ repository: z.object({ pullRequests: page(pull) }) });

/** One that changed lately is near the top, so the rest can wait until they change. */
const MAX_PAGES = 4;
const STATES = ['pending', 'success', 'failure', 'error'] as const;

export async function readOpenPulls(client: Client): Promise<OpenPull[]> {
  const pulls: OpenPull[] = [];
  let after: string | null | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    // Without `checks: read`, the other contexts are refused.
    const { repository } = await client.query(answer, QUERY, { after }, ({ path }) =>
      path.includes('statusCheckRollup'),
    );
    const { pageInfo, nodes: found } = repository.pullRequests;
    for (const { number, headRefOid, updatedAt, statusCheckRollup } of found.filter((each) => each !== null)) {
      const own = statusCheckRollup?.contexts.find((each) => each.context === STATUS_CONTEXT);
      const state = STATES.find((each) => each === own?.state?.toLowerCase());
      pulls.push({
        number,
        head: headRefOid,
        changedAt: updatedAt,
        status: state && { state, at: own?.createdAt ?? 0 },
      });
    }
    if (!pageInfo.hasNextPage) break;
    after = pageInfo.endCursor;
  }
  return pulls;
}
