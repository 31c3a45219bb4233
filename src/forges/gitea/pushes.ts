import * as z from 'zod/mini';
import type { Push } from '../../history/timeline.js';
import type { Client } from '../api/client.js';
import { isRefusal } from '../api/errors.js';
import { expectShape, oid, time } from '../api/shapes.js';

const entry = z.object({
  id: z.number(),
  op_type: z.string(),
  ref_name: z.string(),
  created: time,
  content: z.string(),
});
const pushed = z.object({ HeadCommit: z.nullish(z.object({ Sha1: oid })), CompareURL: z.string() });
type Entry = z.infer<typeof entry>;

/** The feed is of the whole repository. What lies further back is a gap in the history. */
const MAX_PAGES = 20;

/** The pushes among feed entries. An entry with no content means that the next push created the branch. */
function pushesIn(entries: readonly Entry[]): Push[] {
  const sorted = entries.toSorted((one, other) => one.id - other.id);
  return sorted.flatMap(({ content, created }, at): Push[] => {
    const { HeadCommit: head, CompareURL: range = '' } = content ? expectShape(pushed, JSON.parse(content)) : {};
    const before = sorted[at - 1]?.content === '' ? undefined : /\/([\da-f]{40,64})\.\.\./.exec(range)?.[1];
    return head ? [{ at: created, before, after: head.Sha1 }] : [];
  });
}

/** A branch's pushes, oldest first, back to the first that `isFarEnough`. */
export async function readPushes(
  client: Client,
  slug: string,
  branch: string,
  isFarEnough: (push: Push) => boolean,
): Promise<Push[]> {
  const entries = new Map<number, Entry>();
  let [pages, pushes] = [0, [] as Push[]];
  try {
    for await (const page of client.pages(`/repos/${slug}/activities/feeds`, z.array(entry))) {
      for (const each of page)
        if (each.op_type === 'commit_repo' && each.ref_name === `refs/heads/${branch}`) entries.set(each.id, each);
      pushes = pushesIn([...entries.values()]);
      if (pushes.some(isFarEnough) || ++pages === MAX_PAGES) break;
    }
  } catch (error) {
    // A history that breaks off is an outage, whatever the status says.
    if (!isRefusal(error) || pages > 0) throw error;
  }
  return pushes.slice(Math.max(0, pushes.findLastIndex(isFarEnough)));
}
