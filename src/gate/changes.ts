import type { Agent } from '../report/authors/agents.js';
import { agentTable } from '../report/authors/identify.js';
import { detect } from '../report/detection/detect.js';
import { parseReport } from '../report/parse.js';
import { normalisedText } from '../report/substance.js';
import type { Post, PullRequest } from './forge.js';
import { asksForWaiver } from './waivers.js';

/** The part of a post that a verdict depends on. Undefined unless it is a report, evidence or a waiver. */
function verdictInputOf(post: Post | undefined, agents: readonly Agent[]): string | undefined {
  if (!post) return undefined;
  if (asksForWaiver(post)) return `${post.editedAt} ${post.body}`;
  const parsed = parseReport(post.body);
  const { report, agent } = detect(parsed, post.source.kind, post.author, agents);
  // A branch or a commit may make a description an agent's.
  const judged = post.source.kind === 'description' ? parsed : report;
  return judged && JSON.stringify([agent?.id, Boolean(report), judged.unreadable, normalisedText(judged)]);
}

/** A pull request's state without its posts, for comparing. The base's tip and the changed files are left out. */
const stateOf = ({
  posts: _posts,
  summaries: _summaries,
  paths: _paths,
  defaultBranch: _default,
  base,
  ...rest
}: PullRequest): string => JSON.stringify([rest, base.name]);

function differs(before: PullRequest, after: PullRequest | undefined, agents: readonly Agent[]): boolean {
  if (!after || stateOf(before) !== stateOf(after)) return true;
  const [old, now] = [before, after].map(({ posts }) => new Map(posts.map((post) => [post.key, post])));
  return [...before.posts, ...after.posts].some(({ key }) => {
    const [was, is] = [old?.get(key), now?.get(key)];
    const isSame = was?.body === is?.body && was?.editedAt === is?.editedAt;
    return !isSame && verdictInputOf(was, agents) !== verdictInputOf(is, agents);
  });
}

/** Whether a verdict on `before` may not hold for `after`. Conversation and other bots' progress notes do not count. */
export const hasChanged = (
  before: readonly PullRequest[],
  after: readonly PullRequest[],
  agents = agentTable(),
): boolean => before.length !== after.length || before.some((pull, at) => differs(pull, after[at], agents));
