import { tmpdir } from 'node:os';
import * as z from 'zod/mini';
import { unique } from '../../collections.js';
import type { MergeGroup } from '../../gate/forge.js';
import { listRefs } from '../../git/refs.js';
import { Git } from '../../git/run.js';
import type { Client } from '../api/client.js';
import { gitAccess } from '../api/connection.js';
import { statusOf } from '../api/errors.js';
import { expectShape, nodes, oid, page } from '../api/shapes.js';
import { onCommit } from './commits.js';

const pull = z.object({ number: z.number(), state: z.string(), head: z.object({ sha: oid }) });

/** The open pull requests of a branch. A fork's `workflow_run` event names none, so they are looked up. */
export async function pullsOfBranch(
  client: Client,
  owner: string,
  branch: string,
): Promise<{ number: number; head: string }[]> {
  const { data } = await client.octokit.rest.pulls.list({
    ...client.repository,
    state: 'open',
    head: `${owner}:${branch}`,
    per_page: 100,
  });
  return expectShape(z.array(pull), data).map(({ number, head }) => ({ number, head: head.sha }));
}

const sibling = nodes(z.object({ number: z.number(), state: z.string(), headRefOid: oid }));

/** The open pull requests with this head. GitHub links no fork's, so the 100 last updated are searched too. */
export async function pullsAtCommit(client: Client, sha: string): Promise<number[]> {
  const fields = '{ nodes { number state headRefOid } }';
  const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) {
    ${onCommit(`associatedPullRequests(first: 50) ${fields}`)(sha)}
    pullRequests(states: OPEN, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) ${fields}
  } }`;
  const linked = z.nullish(z.object({ associatedPullRequests: z.nullish(sibling) }));
  const { repository } = await client.query(
    z.object({ repository: z.object({ object: linked, pullRequests: sibling }) }),
    query,
  );
  const found = [...(repository.object?.associatedPullRequests ?? []), ...repository.pullRequests];
  return unique(found.filter((each) => each.state === 'OPEN' && each.headRefOid === sha).map(({ number }) => number));
}

export async function readPullState(
  client: Client,
  number: number,
): Promise<{ isOpen: boolean; head: string } | undefined> {
  try {
    const { state, head } = expectShape(
      pull,
      (await client.octokit.rest.pulls.get({ ...client.repository, pull_number: number })).data,
    );
    return { isOpen: state === 'open', head: head.sha };
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

const comparison = z.object({
  commits: z.array(
    z.object({ sha: oid, commit: z.object({ message: z.string() }), parents: z.array(z.object({ sha: oid })) }),
  ),
});

const queuedNumber = (ref: string): number[] =>
  [...ref.matchAll(/\/pr-(\d+)-[\da-f]+$/g)].map((match) => Number(match[1]));

/** The groups in the merge queues, by their branches. */
export async function readGroups({ connection, log, clock }: Client): Promise<MergeGroup[]> {
  const { url, config } = gitAccess(connection);
  const { tips } = await listRefs(new Git(tmpdir(), { config, log, clock, hasNewToken: true }), url, [
    'refs/heads/gh-readonly-queue/*',
  ]);
  return [...tips].map(([headRef, head]) => ({ head, headRef, base: headRef.split('/').slice(3, -1).join('/') }));
}

/**
 * The pull requests of a merge group. Its event names only the last, and a queue may check nothing but that tip, so
 * the others are found by their queue branches and by the subjects of the queue's commits.
 */
export async function pullsOfGroup(client: Client, group: MergeGroup): Promise<number[]> {
  const [{ data }, groups] = await Promise.all([
    client.octokit.rest.repos.compareCommitsWithBasehead({
      ...client.repository,
      basehead: `${group.base}...${group.head}`,
    }),
    readGroups(client),
  ]);
  const commits = new Map(expectShape(comparison, data).commits.map((commit) => [commit.sha, commit]));
  const numbers = new Set(
    [group, ...groups.filter(({ head }) => commits.has(head))].flatMap(({ headRef }) => queuedNumber(headRef)),
  );
  for (let commit = commits.get(group.head); commit; commit = commits.get(commit.parents[0]?.sha ?? '')) {
    const [, merged, squashed] =
      /^Merge pull request #(\d+)|^.*\(#(\d+)\)$/.exec(commit.commit.message.split('\n')[0] ?? '') ?? [];
    const number = Number(merged ?? squashed);
    if (number && !numbers.has(number) && (await readPullState(client, number))?.isOpen) numbers.add(number);
  }
  return [...numbers];
}

const numbered = z.object({ repository: z.object({ pullRequests: page(z.object({ number: z.number() })) }) });

export async function newestPulls(client: Client, amount: number): Promise<number[]> {
  const query = `query($owner: String!, $repo: String!, $first: Int!, $after: String) { repository(owner: $owner, name: $repo) {
    pullRequests(first: $first, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) { pageInfo { hasNextPage endCursor } nodes { number } }
  } }`;
  const numbers: number[] = [];
  let after: string | null | undefined;
  for (;;) {
    const first = Math.min(100, amount - numbers.length);
    const { repository } = await client.query(numbered, query, { first, after });
    const { pageInfo, nodes } = repository.pullRequests;
    numbers.push(...nodes.flatMap((node) => node?.number ?? []));
    if (numbers.length >= amount || !pageInfo.hasNextPage) return numbers;
    after = pageInfo.endCursor;
  }
}
