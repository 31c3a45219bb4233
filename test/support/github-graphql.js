// Queries run against GitHub's published schema, so one that GitHub would refuse fails here too.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from './project.js';

const { buildClientSchema, graphql } = createRequire(import.meta.url)('graphql');
const introspection = JSON.parse(readFileSync(join(ROOT, 'node_modules/@octokit/graphql-schema/schema.json'), 'utf8'));
const schema = buildClientSchema(introspection.data ?? introspection, { assumeValid: true });

const TYPE_NAMES = {
  description: 'PullRequest',
  comment: 'IssueComment',
  review: 'PullRequestReview',
  'review-comment': 'PullRequestReviewComment',
};

const answers = new Map();

/** Git's answer to a question about fixed commits, which is the same in every project. Nothing where it fails. */
function ask(remote, args) {
  try {
    if (!answers.has(String(args))) answers.set(String(args), remote.git(args));
  } catch {
    answers.set(String(args), undefined);
  }
  return answers.get(String(args));
}

const paged =
  (list) =>
  ({ first, last, after }) => {
    if (!((first ?? last) <= 100)) throw new Error('A connection needs `first` or `last`, of 100 at most.');
    const items = typeof list === 'function' ? list() : list;
    const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
    const nodes = items.slice(start, start + (first ?? last));
    return {
      nodes,
      pageInfo: {
        hasNextPage: start + nodes.length < items.length,
        endCursor: nodes.length ? String(start + nodes.length) : null,
      },
    };
  };

const actor = (login) => ({ __typename: login.endsWith('[bot]') ? 'Bot' : 'User', login: login.replace('[bot]', '') });

function post({ kind, id, url, body, author, at, revisions = [], replyTo, path = 'README.md' }, github) {
  return {
    __typename: TYPE_NAMES[kind],
    id: `N${id}`,
    fullDatabaseId: String(id),
    url,
    body,
    author: actor(author),
    authorAssociation: github.writers.includes(author) ? 'MEMBER' : 'NONE',
    viewerDidAuthor: author === 'github-actions[bot]',
    path,
    replyTo: replyTo && { id: `N${replyTo.id}` },
    createdAt: at,
    publishedAt: at,
    lastEditedAt: revisions.at(-1)?.at,
    userContentEdits: paged(
      revisions
        .map((revision) => ({
          editedAt: revision.at,
          editor: actor(revision.editor ?? author),
          diff: revision.isErased ? null : revision.body,
        }))
        .reverse(),
    ),
  };
}

/** An inline comment comes inside a review with no text of its own. */
function review(each, github) {
  const isInline = each.kind === 'review-comment';
  const outer = isInline
    ? { ...each, kind: 'review', id: each.id + 1e6, body: '', revisions: [], author: each.reviewer ?? each.author }
    : each;
  return {
    ...post(outer, github),
    state: each.isPending ? 'PENDING' : (each.state ?? 'COMMENTED'),
    submittedAt: each.at,
    comments: paged(isInline ? [post(each, github)] : []),
  };
}

function commit(oid, github) {
  const checks = github.checks
    .filter(({ sha }) => sha === oid)
    .map(({ workflow, ...check }) => ({
      __typename: 'CheckRun',
      checkSuite: { databaseId: 1, workflowRun: workflow && { event: 'pull_request', workflow: { name: workflow } } },
      ...check,
    }));
  const status = ({ name }) => {
    const newest = github.statuses.findLast(({ sha, context }) => sha === oid && context === name);
    return newest && { state: newest.state.toUpperCase(), createdAt: newest.at };
  };
  const pulls = () =>
    github.pulls
      .filter(({ head, mergeCommit }) => head === oid || mergeCommit === oid)
      .map((each) => pull(each, github));
  return {
    __typename: 'Commit',
    oid,
    status: { context: status },
    statusCheckRollup: { contexts: paged(checks) },
    associatedPullRequests: paged(pulls),
  };
}

function pull(each, github) {
  const { remote, pushes } = github.project;
  const posts = github.posts.filter((one) => one.pull === each);
  const forced = pushes.filter(({ branch, isForced, at }) => branch === each.branch && isForced && at > each.at);
  return {
    ...post({ ...each, url: `${github.url}/shop/web/pull/${each.number}` }, github),
    number: each.number,
    title: each.title ?? 'Cart',
    state: each.state,
    merged: each.state === 'MERGED',
    mergeCommit: each.mergeCommit && { oid: each.mergeCommit },
    closedAt: each.closedAt,
    updatedAt: [each, ...posts]
      .map(({ at, revisions }) => revisions?.at(-1).at ?? at)
      .sort()
      .at(-1),
    commits: paged(() =>
      (
        ask(remote, ['log', '--reverse', '-z', '--format=%H%n%an%n%ae%n%B', `${remote.sha('main')}..${each.head}`]) ??
        ''
      )
        .split('\0')
        .filter(Boolean)
        .map((entry) => entry.split('\n'))
        .map(([oid, name, email, ...lines]) => ({
          commit: { ...commit(oid, github), author: { name, email }, message: lines.join('\n') },
        })),
    ),
    isDraft: Boolean(each.isDraft),
    headRefName: each.branch,
    headRefOid: each.head,
    headRef: { target: () => commit(each.head, github) },
    headRepository: { nameWithOwner: each.remote.slug },
    baseRefName: 'main',
    baseRefOid: each.baseAtLastPush,
    baseRef: { target: () => commit(remote.sha('main'), github) },
    baseRepository: { nameWithOwner: remote.slug },
    files: paged(() =>
      (ask(remote, ['diff', '--name-only', '-z', `${remote.sha('main')}...${each.head}`]) ?? '')
        .split('\0')
        .filter(Boolean)
        .map((path) => ({ path })),
    ),
    timelineItems: paged(
      forced.map(({ at, before, after }) => ({
        __typename: 'HeadRefForcePushedEvent',
        createdAt: at,
        beforeCommit: { oid: before },
        afterCommit: { oid: after },
      })),
    ),
    closingIssuesReferences(args) {
      if (github.hidesIssues) throw new Error('Resource not accessible by integration');
      const linked = github.issues.filter(({ number }) => !each.isStacked && each.body.includes(`#${number}`));
      return paged(
        linked.map(({ number, body, slug = 'shop/web' }) => ({
          number,
          body,
          url: `${github.url}/${slug}/issues/${number}`,
          repository: { nameWithOwner: slug },
        })),
      )(args);
    },
    comments: paged(() => posts.filter(({ kind }) => kind === 'comment').map((one) => post(one, github))),
    reviews: paged(() => posts.filter(({ kind }) => kind !== 'comment').map((one) => review(one, github))),
  };
}

function blob(expression, { remote }) {
  const text = ask(remote, ['show', expression.replace('HEAD', remote.sha('main'))])?.concat('\n');
  if (text === undefined) return null;
  return { __typename: 'Blob', text: text.includes('\0') ? null : text, isTruncated: false };
}

export async function answerQuery(github, { query, variables }) {
  const repository = {
    nameWithOwner: 'shop/web',
    object: ({ oid, expression }) => (oid ? commit(oid, github) : blob(expression, github.project)),
    defaultBranchRef: { name: 'main' },
    pullRequests: (args) =>
      paged(() =>
        github.pulls
          .filter(({ state }) => args.states?.includes(state) ?? true)
          .map((each) => pull(each, github))
          .reverse(),
      )(args),
    pullRequest({ number }) {
      if (!github.pulls[number - 1])
        throw new Error(`Could not resolve to a PullRequest with the number of ${number}.`);
      return pull(github.pulls[number - 1], github);
    },
  };
  const nodes = ({ ids }) =>
    ids.map((id) =>
      post(
        [...github.pulls, ...github.posts].find((each) => `N${each.id}` === id),
        github,
      ),
    );
  return {
    json: await graphql({ schema, source: query, variableValues: variables, rootValue: { repository, nodes } }),
  };
}
