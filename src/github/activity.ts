import * as z from 'zod/mini';
import type { Push } from '../resolve/timeline.js';
import type { PullRequest } from '../verify/pull/host.js';
import { type Client, expectShape, isRefusal, oid, time } from './client.js';

const rows = z.array(z.object({ before: oid, after: oid, timestamp: time, activity_type: z.string() }));

const MOST_PAGES = 10;
const LAG_WAIT_MS = 2000;

const isZero = (sha: string): boolean => /^0+$/.test(sha);

/** A branch's pushes, oldest first, back to the first that `isFarEnough`. Empty where GitHub keeps no history; an outage throws. */
export async function readActivity(
  client: Client,
  slug: string,
  branch: string,
  isFarEnough: (push: Push) => boolean,
): Promise<Push[]> {
  const [owner = '', repo = ''] = slug.split('/');
  const pushes: Push[] = [];
  let pages = 0;
  try {
    for await (const { data } of client.octokit.paginate.iterator('GET /repos/{owner}/{repo}/activity', {
      owner,
      repo,
      ref: `refs/heads/${branch}`,
      per_page: 100,
    })) {
      for (const { before, after, timestamp, activity_type: type } of expectShape(rows, data)) {
        if (type === 'branch_deletion' || isZero(after)) continue;
        const push = {
          at: timestamp,
          before: isZero(before) || type === 'branch_creation' ? undefined : before,
          after,
          isForced: type === 'force_push',
        };
        pushes.push(push);
        if (isFarEnough(push)) return pushes.reverse();
      }
      if (++pages === MOST_PAGES) break;
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return pushes.reverse();
}

/** The pushes that belong to this pull request: not those of an earlier branch of that name, nor any after it closed. */
export async function readHeadPushes(client: Client, pull: PullRequest): Promise<Push[]> {
  const { headSlug, branch, createdAt, closedAt = Number.POSITIVE_INFINITY } = pull;
  if (!headSlug) return [];
  const read = async (): Promise<Push[]> => {
    const pushes = await readActivity(
      client,
      headSlug,
      branch,
      ({ before, at }) => before === undefined && at <= createdAt,
    );
    const until = pushes.filter(({ at }) => at <= closedAt);
    // The branch may have moved again since the pull request was read.
    const last = until.findLastIndex(({ after }) => after === pull.head);
    return last === -1 ? until : until.slice(0, last + 1);
  };
  const pushes = await read();
  if (pushes.length === 0 || pushes.at(-1)?.after === pull.head || !pull.isOpen) return pushes;
  // The log lags the branch by seconds. If it still does after this, the timeline has a gap.
  await new Promise((resolve) => setTimeout(resolve, LAG_WAIT_MS));
  return read();
}
