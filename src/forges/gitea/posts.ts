import * as z from 'zod/mini';
import { groupBy } from '../../collections.js';
import type { Post } from '../../gate/forge.js';
import type { Surface } from '../../report/types.js';
import type { Client } from '../api/client.js';
import { time } from '../api/shapes.js';
import { authorOf, type Pull, user } from './shapes.js';

const written = { id: z.number(), html_url: z.string(), body: z.string(), user: z.nullish(user), updated_at: time };
const comment = z.object({ ...written, created_at: time });
const review = z.object({ ...written, state: z.string(), submitted_at: time, comments_count: z.number() });
const inline = z.object({ ...comment.shape, path: z.string(), position: z.number(), original_position: z.number() });

type PostFields = z.infer<z.ZodMiniObject<typeof written>>;
export type Unranked = Omit<Post, 'isStranger'> & { userId?: number };

function toPost(kind: Surface, { id, html_url, body, user, updated_at }: PostFields, createdAt: number): Unranked {
  // A review's own id is not the one in its address, which is what `Replaces:` gives.
  const linked = Number(/#issuecomment-(\d+)$/.exec(html_url)?.[1] ?? id);
  return {
    source: { kind, id: linked, url: html_url },
    key: `${kind}-${id}`,
    author: authorOf(user),
    userId: user?.id,
    body,
    createdAt,
    editedAt: updated_at > createdAt ? updated_at : undefined,
  };
}

/** The description, then every comment, review and review comment. */
export async function readPosts(client: Client, pull: Pull): Promise<Unranked[]> {
  const [comments, reviews] = await Promise.all([
    // This list is not paged.
    client.get(`issues/${pull.number}/comments`, z.array(comment)),
    client.list(`pulls/${pull.number}/reviews`, z.array(review)),
  ]);
  const submitted = reviews.filter(({ state }) => state !== 'PENDING' && state !== 'REQUEST_REVIEW');
  const inlines = [];
  for (const { id, submitted_at } of submitted.filter(({ comments_count }) => comments_count > 0))
    for (const each of await client.get(`pulls/${pull.number}/reviews/${id}/comments`, z.array(inline)))
      inlines.push({ ...each, created_at: Math.max(each.created_at, submitted_at) });
  // A thread is the comments on one line.
  const threads = groupBy(
    inlines.sort((one, other) => one.id - other.id),
    ({ path, position, original_position }) => `${position} ${original_position} ${path}`,
  );
  const posts = [
    ...comments.map((each) => toPost('comment', each, each.created_at)),
    ...submitted.map((each) => ({
      ...toPost('review', each, each.submitted_at),
      isApproval: each.state === 'APPROVED',
    })),
    ...[...threads.values()].flatMap((thread) =>
      thread.map((each, at) => ({
        ...toPost('review-comment', each, each.created_at),
        path: each.path,
        replyTo: at > 0 ? `review-comment-${thread[0]?.id}` : undefined,
      })),
    ),
  ];
  posts.sort((one, other) => one.createdAt - other.createdAt || (one.source.id ?? 0) - (other.source.id ?? 0));
  return [toPost('description', pull, pull.created_at), ...posts];
}
