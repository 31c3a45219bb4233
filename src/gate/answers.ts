import type { Post } from '../forge/forge.js';
import { isBot } from '../report/authors/identify.js';
import type { Detection } from '../report/detection/detect.js';
import type { Claim } from '../report/types.js';
import type { Submission } from '../resolve/types.js';

/** A post, with how it was read. */
export interface ReadPost extends Detection {
  post: Post;
}

/** It asks for nothing, so nothing need be pushed for it. */
const APPROVAL =
  /^\W*(?:(?:lgtm|looks (?:good|great|fine)|thanks|thank you|nice|great|so far|to me|work|approved)\W*){1,5}$/i;
const COMMAND = /^\s*\/pushproof\b/i;

const isByPerson = ({ post, agent, report }: ReadPost): boolean =>
  !isBot(post.author) && !agent && !report && !COMMAND.test(post.body);

/** The post that a comment answers: its thread's first, else the newest by a person, else its author's last report. */
export function answeredBy({ post, agent }: ReadPost, posts: readonly ReadPost[]): Submission['answers'] {
  const earlier = posts.filter((each) => each.post.createdAt < post.createdAt);
  const first = earlier.find((each) => each.post.nodeId === post.replyTo);
  const answered =
    first ??
    earlier.findLast(isByPerson) ??
    earlier.findLast(
      (each) => each.report && (each.post.author.login === post.author.login || (agent && each.agent === agent)),
    );
  return (
    answered && {
      at: answered.post.createdAt,
      isReviewComment: first !== undefined,
      isRequest: first !== undefined || isByPerson(answered),
    }
  );
}

/** For each claim that an edit added, the newest post by a person before that edit. */
export function askedBefore(addedAt: ReadonlyMap<Claim, number>, posts: readonly ReadPost[]): Map<Claim, number> {
  const times = posts
    .filter((each) => each.post.source.kind !== 'description' && isByPerson(each) && !APPROVAL.test(each.post.body))
    .map(({ post }) => post.createdAt);
  return new Map(
    [...addedAt].flatMap(([claim, at]) => {
      const asked = times.findLast((time) => time < at);
      return asked === undefined ? [] : [[claim, asked]];
    }),
  );
}
