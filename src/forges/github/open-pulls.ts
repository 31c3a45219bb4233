import * as z from 'zod/mini';
import type { OpenPull } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
import { isRefusal } from '../api/errors.js';
import { nodes, oid, page, time } from '../api/shapes.js';
import { STATUS_CONTEXT, stateNamed } from '../api/status.js';

const QUERY = `query($owner: String!, $repo: String!, $first: Int!, $after: String) { repository(owner: $owner, name: $repo) {
  pullRequests(states: OPEN, first: $first, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
    pageInfo { hasNextPage endCursor }
    nodes { number headRefOid updatedAt commits(last: 1) { nodes { commit { status { context(name: "${STATUS_CONTEXT}") { state createdAt } } } } } }
  }
} }`;

const status = z.object({ context: z.nullish(z.object({ state: z.string(), createdAt: time })) });
const pull = z.object({
  number: z.number(),
  headRefOid: oid,
  updatedAt: time,
  commits: nodes(z.object({ commit: z.object({ status: z.nullish(status) }) })),
});
const answer = z.object({ repository: z.object({ pullRequests: page(pull) }) });

const PAGE_SIZE = 40;
const LEAST_PAGE_SIZE = 5;

export async function readOpenPulls(client: Client): Promise<OpenPull[]> {
  const pulls: OpenPull[] = [];
  let first = PAGE_SIZE;
  let after: string | null | undefined;
  for (;;) {
    // A query that timed out would time out again, so it is asked at half the size.
    const mayShrink = first > LEAST_PAGE_SIZE;
    const found = await client
      .query(answer, QUERY, { first, after, ...(mayShrink && { request: { retries: 0 } }) })
      .catch((error: unknown): undefined => {
        if (!mayShrink || isRefusal(error)) throw error;
      });
    if (!found) {
      first /= 2;
      continue;
    }
    const { pageInfo, nodes: listed } = found.repository.pullRequests;
    for (const { number, headRefOid, updatedAt, commits } of listed.filter((each) => each !== null)) {
      const own = commits[0]?.commit.status?.context;
      const state = stateNamed(own?.state);
      pulls.push({
        number,
        head: headRefOid,
        changedAt: updatedAt,
        status: state && { state, at: own?.createdAt ?? 0 },
      });
    }
    if (!pageInfo.hasNextPage) return pulls;
    after = pageInfo.endCursor;
  }
}
