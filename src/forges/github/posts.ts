import * as z from 'zod/mini';
import { inBatches } from '../../collections.js';
import type { Post, Revision, Summary } from '../../gate/forge.js';
import type { Author } from '../../report/authors/identify.js';
import { asComment, SUMMARY_MARKER, WORKFLOW_LOGIN } from '../../report/markers.js';
import type { Surface } from '../../report/types.js';
import type { Client } from '../api/client.js';
import { nodes, page, time } from '../api/shapes.js';

export const POST =
  'id fullDatabaseId url body author { __typename login } authorAssociation viewerDidAuthor createdAt publishedAt lastEditedAt';
const PAGE = 'pageInfo { hasNextPage endCursor }';
const INLINE_COMMENTS = `${PAGE} nodes { ${POST} path replyTo { id } }`;
export const COMMENTS = `comments(first: 100, after: $comments) { ${PAGE} nodes { ${POST} } }`;
export const REVIEWS = `reviews(first: 100, after: $reviews) { ${PAGE} nodes { ${POST} state submittedAt comments(first: 100) { ${INLINE_COMMENTS} } } }`;

const author = z.pipe(
  z.nullish(z.object({ __typename: z.string(), login: z.string() })),
  z.transform(
    (actor): Author =>
      actor?.__typename === 'Bot'
        ? { login: `${actor.login.replace(/\[bot\]$/, '')}[bot]`, type: 'Bot' }
        : { login: actor?.login ?? 'ghost', type: 'User' },
  ),
);

export const postShape = {
  id: z.string(),
  fullDatabaseId: z.nullish(z.union([z.string(), z.number()])),
  url: z.string(),
  body: z.string(),
  author,
  authorAssociation: z.string(),
  viewerDidAuthor: z.boolean(),
  createdAt: time,
  publishedAt: z.nullish(time),
  lastEditedAt: z.nullish(time),
};

const postNode = z.object({
  ...postShape,
  path: z.nullish(z.string()),
  replyTo: z.nullish(z.object({ id: z.string() })),
});
const reviewNode = z.object({
  ...postShape,
  state: z.string(),
  submittedAt: z.nullish(time),
  comments: page(postNode),
});
export const threadShape = { comments: page(postNode), reviews: page(reviewNode) };
const threadPage = z.object(threadShape);

type PostNode = z.infer<typeof postNode>;
type ReviewNode = z.infer<typeof reviewNode>;

export function toPost(node: PostNode, kind: Surface, appearedAt = node.publishedAt ?? node.createdAt): Post {
  return {
    source: { kind, id: Number(node.fullDatabaseId), url: node.url },
    key: node.id,
    author: node.author,
    isStranger: /^(?:NONE|FIRST_TIME|MANNEQUIN)/.test(node.authorAssociation),
    isMember: /^(?:OWNER|MEMBER|COLLABORATOR)$/.test(node.authorAssociation),
    body: node.body,
    replyTo: node.replyTo?.id,
    path: node.path ?? undefined,
    createdAt: appearedAt,
    editedAt: node.lastEditedAt && node.lastEditedAt >= appearedAt ? node.lastEditedAt : undefined,
  };
}

/** Whether a comment is our summary. Anyone can paste the marker, so the author must be the token or a gate. */
function isSummary(node: PostNode, isSummaryAuthor: boolean): boolean {
  return (
    node.body.startsWith(asComment(SUMMARY_MARKER)) &&
    (node.viewerDidAuthor ||
      (!isSummaryAuthor && (node.author.login === WORKFLOW_LOGIN || /pushproof.*\[bot\]$/.test(node.author.login))))
  );
}

/** Every comment, review and review comment, going on from the first page of each. */
export async function readPosts(
  client: Client,
  number: number,
  first: z.infer<typeof threadPage>,
  isSummaryAuthor: boolean,
): Promise<{ posts: Post[]; summaries: Summary[] }> {
  const comments: PostNode[] = [];
  const reviews: ReviewNode[] = [];
  const cursors: Record<string, string | null | undefined> = {};
  for (let current = first; ; ) {
    comments.push(...current.comments.nodes.filter((node) => node !== null));
    reviews.push(...current.reviews.nodes.filter((node) => node !== null));
    if (!current.comments.pageInfo.hasNextPage && !current.reviews.pageInfo.hasNextPage) break;
    // A finished list is asked for what follows its end, which is nothing.
    for (const name of ['comments', 'reviews'] as const)
      if (current[name].nodes.length > 0) cursors[name] = current[name].pageInfo.endCursor;
    const query = `query($owner: String!, $repo: String!, $number: Int!, $comments: String, $reviews: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${COMMENTS} ${REVIEWS} } } }`;
    current = (
      await client.query(z.object({ repository: z.object({ pullRequest: threadPage }) }), query, { number, ...cursors })
    ).repository.pullRequest;
  }
  const summaries = comments.filter((node) => isSummary(node, isSummaryAuthor));
  const posts = comments.filter((node) => !summaries.includes(node)).map((node) => toPost(node, 'comment'));
  for (const review of reviews.filter(({ state }) => state !== 'PENDING')) {
    // A push may have dismissed an approval that was truly given.
    const isApproval = review.state === 'APPROVED' || review.state === 'DISMISSED';
    posts.push({ ...toPost(review, 'review', review.submittedAt ?? undefined), isApproval });
    // Copilot's agent and its reviewer share a login on inline comments. The review around them tells which it was.
    for (const comment of await inlineComments(client, review))
      posts.push({ ...toPost(comment, 'review-comment'), author: review.author });
  }
  posts.sort((one, other) => one.createdAt - other.createdAt);
  return { posts, summaries: summaries.map((node) => ({ id: Number(node.fullDatabaseId), body: node.body })) };
}

async function inlineComments(client: Client, review: ReviewNode): Promise<PostNode[]> {
  const query = `query($id: ID!, $after: String) { node(id: $id) { ... on PullRequestReview { comments(first: 100, after: $after) { ${INLINE_COMMENTS} } } } }`;
  const found = [...review.comments.nodes];
  for (let { pageInfo } = review.comments; pageInfo.hasNextPage; ) {
    const schema = z.object({ node: z.object({ comments: page(postNode) }) });
    const { comments } = (await client.queryNodes(schema, query, { id: review.id, after: pageInfo.endCursor })).node;
    found.push(...comments.nodes);
    pageInfo = comments.pageInfo;
  }
  return found.filter((node) => node !== null);
}

const edits = z.object({
  nodes: z.array(
    z.nullable(
      z.object({
        id: z.string(),
        userContentEdits: z.nullish(
          nodes(
            z.object({
              editedAt: time,
              deletedAt: z.nullish(time),
              diff: z.nullish(z.string()),
              editor: z.optional(author),
            }),
          ),
        ),
      }),
    ),
  ),
});

export async function readRevisions(client: Client, posts: readonly Post[]): Promise<Map<string, Revision[]>> {
  const query =
    'query($ids: [ID!]!) { nodes(ids: $ids) { id ... on Comment { userContentEdits(first: 100) { nodes { editedAt deletedAt diff editor { __typename login } } } } } }';
  const revisions = new Map<string, Revision[]>();
  for (const batch of inBatches(posts, 50)) {
    const answer = await client.queryNodes(edits, query, { ids: batch.map(({ key }) => key) });
    for (const node of answer.nodes.filter((each) => each !== null)) {
      const newestFirst = (node.userContentEdits ?? []).map(({ editedAt, deletedAt, diff, editor }) => ({
        at: editedAt,
        editor: editor?.login === 'ghost' ? undefined : editor,
        body: deletedAt ? undefined : (diff ?? undefined),
      }));
      revisions.set(
        node.id,
        newestFirst.reverse().sort((one, other) => one.at - other.at),
      );
    }
  }
  return revisions;
}
