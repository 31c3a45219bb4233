import * as z from 'zod/mini';
import { mapAll, once } from '../../collections.js';
import type { PullRequest } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
import { expectShape, nodes, oid, time } from '../api/shapes.js';
import { CONFIG_FILE, configFileShape, contentOf } from './config-file.js';
import { COMMENTS, POST, postShape, REVIEWS, readPosts, threadShape, toPost } from './posts.js';

const SIBLING = 'nodes { number state headRefOid baseRepository { nameWithOwner } }';

const PULL = `${POST} title state isDraft closedAt headRefName headRefOid baseRefName baseRefOid
  baseRef { target { oid } }
  headRef { target { ... on Commit { associatedPullRequests(first: 50) { ${SIBLING} } } } }
  headRepository { nameWithOwner }
  files(first: 100) { pageInfo { hasNextPage } nodes { path } }
  commits(last: 30) { nodes { commit { message author { name email } } } }
  timelineItems(last: 100, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } } }
  }
  closingIssuesReferences(first: 10) { nodes { number url body repository { nameWithOwner } } }
  ${COMMENTS}
  ${REVIEWS}`;

const aliasOf = (at: number): string => `pullRequest${at || ''}`;

/** Everything that ordinary pull requests need, in one request. */
const queryFor = (numbers: readonly number[]): string =>
  `query($owner: String!, $repo: String!, $config: String!, $comments: String, $reviews: String) {
  repository(owner: $owner, name: $repo) {
    nameWithOwner
    defaultBranchRef { name }
    ${CONFIG_FILE}
    pullRequests(states: OPEN, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) { ${SIBLING} }
    ${numbers.map((number, at) => `${aliasOf(at)}: pullRequest(number: ${number}) { ${PULL} }`).join('\n')}
  }
}`;

const commit = z.nullish(z.object({ oid }));
const named = z.object({ nameWithOwner: z.string() });
const siblings = nodes(
  z.object({ number: z.number(), state: z.string(), headRefOid: oid, baseRepository: z.nullish(named) }),
);

const pullSchema = z.object({
  ...postShape,
  ...threadShape,
  title: z.string(),
  state: z.string(),
  isDraft: z.boolean(),
  closedAt: z.nullish(time),
  headRefName: z.string(),
  headRefOid: oid,
  baseRefName: z.string(),
  baseRefOid: oid,
  baseRef: z.nullish(z.object({ target: commit })),
  headRef: z.nullish(z.object({ target: z.nullish(z.object({ associatedPullRequests: z.nullish(siblings) })) })),
  headRepository: z.nullish(named),
  files: z.nullish(
    z.object({ pageInfo: z.object({ hasNextPage: z.boolean() }), nodes: z.array(z.object({ path: z.string() })) }),
  ),
  commits: nodes(
    z.object({
      commit: z.object({
        message: z.string(),
        author: z.nullish(z.object({ name: z.nullish(z.string()), email: z.nullish(z.string()) })),
      }),
    }),
  ),
  closingIssuesReferences: z.nullish(
    nodes(z.object({ number: z.number(), url: z.string(), body: z.string(), repository: named })),
  ),
  timelineItems: nodes(z.object({ createdAt: time, beforeCommit: commit, afterCommit: commit })),
});

const repositorySchema = z.looseObject({
  ...named.shape,
  ...configFileShape,
  defaultBranchRef: z.nullish(z.object({ name: z.string() })),
  pullRequests: siblings,
});

/** The token may have no access to a fork's branch or to issues, and a diff may be too large. */
const OPTIONAL_FIELDS = new Set<unknown>(['headRef', 'files', 'defaultBranchRef', 'closingIssuesReferences']);

export interface ReadOptions {
  configPath: string;
  /** Whether the token is the one that writes the summary. */
  isSummaryAuthor?: boolean;
  /** Called as soon as the head is known, before a long thread is paged through. */
  onHead?(head: string): Promise<void>;
}

/** Reads pull requests from the API. An event's payload may be minutes old, so it is never used for this. */
export async function readPulls(
  client: Client,
  numbers: readonly number[],
  options: ReadOptions,
): Promise<PullRequest[]> {
  const { repository } = await client.query(
    z.object({ repository: repositorySchema }),
    queryFor(numbers),
    { config: `HEAD:${options.configPath}` },
    ({ path }) => path.some((field) => OPTIONAL_FIELDS.has(field)),
  );
  const config = once(() => contentOf(client, repository, options.configPath));
  return mapAll([...numbers.entries()], async ([at, number]) => ({
    ...(await toPull(client, number, expectShape(pullSchema, repository[aliasOf(at)]), repository, options)),
    config: await config(),
  }));
}

async function toPull(
  client: Client,
  number: number,
  pull: z.infer<typeof pullSchema>,
  repository: z.infer<typeof repositorySchema>,
  { isSummaryAuthor = false, onHead }: ReadOptions,
): Promise<PullRequest> {
  await onHead?.(pull.headRefOid);
  const { posts, summaries } = await readPosts(client, number, pull, isSummaryAuthor);
  const isOpen = pull.state === 'OPEN';
  const twins = [...repository.pullRequests, ...(pull.headRef?.target?.associatedPullRequests ?? [])].filter(
    (other) =>
      other.number !== number &&
      other.state === 'OPEN' &&
      other.headRefOid === pull.headRefOid &&
      other.baseRepository?.nameWithOwner === repository.nameWithOwner,
  );
  return {
    number,
    title: pull.title,
    author: pull.author,
    isOpen,
    isDraft: pull.isDraft,
    createdAt: pull.createdAt,
    closedAt: isOpen ? undefined : (pull.closedAt ?? undefined),
    branch: pull.headRefName,
    head: pull.headRefOid,
    // `baseRefOid` moves only with the head. That is out of date while open, and just right once the base holds the work.
    base: { name: pull.baseRefName, sha: (isOpen && pull.baseRef?.target?.oid) || pull.baseRefOid },
    defaultBranch: repository.defaultBranchRef?.name,
    slug: repository.nameWithOwner,
    headSlug: pull.headRepository?.nameWithOwner,
    posts: [toPost(pull, 'description'), ...posts],
    summaries,
    paths: pull.files && !pull.files.pageInfo.hasNextPage ? pull.files.nodes.map(({ path }) => path) : undefined,
    commits: pull.commits.map(({ commit: { author, message } }) => ({
      author: `${author?.name} <${author?.email}>`,
      message,
    })),
    forcePushes: pull.timelineItems.flatMap(({ createdAt, beforeCommit, afterCommit }) =>
      afterCommit ? [{ at: createdAt, before: beforeCommit?.oid, after: afterCommit.oid, isForced: true }] : [],
    ),
    // Another repository may be private.
    issues: pull.closingIssuesReferences?.filter(
      (issue) => issue.repository.nameWithOwner === repository.nameWithOwner,
    ),
    twins: [...new Set(twins.map((twin) => twin.number))].sort((one, other) => one - other),
  };
}

export async function readChangedPaths({ octokit, repository }: Client, number: number): Promise<string[]> {
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, {
    ...repository,
    pull_number: number,
    per_page: 100,
  });
  return expectShape(z.array(z.object({ filename: z.string() })), files).map(({ filename }) => filename);
}
