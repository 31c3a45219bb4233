import * as z from 'zod/mini';
import type { PullRequest } from '../../gate/forge.js';
import { asComment, SUMMARY_MARKER } from '../../report/markers.js';
import type { Client } from '../api/client.js';
import { readFile } from '../api/contents.js';
import { oid } from '../api/shapes.js';
import { readPosts } from './posts.js';
import { pull as pullShape } from './shapes.js';

const commit = z.object({
  sha: oid,
  commit: z.object({ message: z.string(), author: z.object({ name: z.string(), email: z.string() }) }),
});
const MAX_COMMITS = 100;
const MAX_LISTED_PATHS = 100;

export async function readPaths(client: Client, number: number, limit?: number): Promise<string[]> {
  const changed = z.object({ filename: z.string() });
  const files = await client.list(`pulls/${number}/files`, z.array(changed), {}, limit);
  return files.map(({ filename }) => filename);
}

export interface PullLookups {
  configPath: string;
  /** The users who may have write access. */
  assignees(): Promise<ReadonlySet<string>>;
  pullsAtCommit(sha: string, except: number): Promise<number[]>;
  /** Whose comment with the marker is the summary. */
  gateUser(head: string): Promise<number | undefined>;
}

export async function readPull(
  client: Client,
  number: number,
  lookups: PullLookups,
  onHead?: (head: string) => Promise<void>,
): Promise<PullRequest> {
  const pull = await client.get(`pulls/${number}`, pullShape);
  const { head, base } = pull;
  await onHead?.(head.sha);
  const [all, commits, paths, config, assignees, twins, gateUser] = await Promise.all([
    readPosts(client, pull),
    client.list(
      `pulls/${number}/commits`,
      z.array(commit),
      { verification: false, files: false, stat: false },
      MAX_COMMITS,
    ),
    readPaths(client, number, MAX_LISTED_PATHS),
    readFile(client, { path: lookups.configPath }),
    lookups.assignees(),
    lookups.pullsAtCommit(head.sha, number),
    lookups.gateUser(head.sha),
  ]);
  const summaries = all.filter(
    ({ source, userId, body }) =>
      source.kind === 'comment' && userId === gateUser && body.startsWith(asComment(SUMMARY_MARKER)),
  );
  const isOpen = pull.state === 'open';
  return {
    number,
    title: pull.title,
    author: (all[0] as (typeof all)[number]).author,
    isOpen,
    isDraft: pull.draft === true,
    createdAt: pull.created_at,
    closedAt: isOpen ? undefined : (pull.closed_at ?? undefined),
    branch: head.label,
    head: head.sha,
    // Once the base holds the work, only the merge base shows what the work was.
    base: { name: base.ref, sha: (isOpen && base.sha) || pull.merge_base },
    defaultBranch: base.repo.default_branch,
    slug: base.repo.full_name,
    headSlug: head.repo?.full_name,
    posts: all
      .filter((post) => !summaries.includes(post))
      .map(({ userId: _, ...post }) => ({
        ...post,
        isStranger: !assignees.has(post.author.login),
        isMember: assignees.has(post.author.login),
      })),
    summaries: summaries.map(({ source, body }) => ({ id: source.id ?? 0, body })),
    paths: paths.length < MAX_LISTED_PATHS ? paths : undefined,
    commits: commits.map(({ sha, commit: { author, message } }) => ({
      sha,
      author: `${author.name} <${author.email}>`,
      message,
    })),
    // Gitea forgets all but the last of these. Its feed has every push.
    forcePushes: [],
    twins: twins.sort((one, other) => one - other),
    config,
  };
}
