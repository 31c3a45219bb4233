import * as z from 'zod/mini';
import type { Push } from '../../history/timeline.js';
import type { Client } from '../api/client.js';
import { isRefusal } from '../api/errors.js';
import { expectShape, oid, time } from '../api/shapes.js';

const rows = z.array(z.object({ before: oid, after: oid, timestamp: time, activity_type: z.string() }));

const MAX_PAGES = 10;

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
      if (++pages === MAX_PAGES) break;
    }
  } catch (error) {
    // A history that breaks off is an outage, whatever the status says.
    if (!isRefusal(error) || pages > 0) throw error;
  }
  return pushes.reverse();
}
