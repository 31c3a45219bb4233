import { filterAll, mapAll } from '../collections.js';
import { namedIssues } from '../report/issues.js';
import type { Statement } from '../report/types.js';
import type { FalseReference } from '../rules/rule.js';
import type { ReadPost, Requests } from './answers.js';
import type { PullReader, PullRequest } from './forge.js';

const MAX_STATEMENTS = 10;
const KINDS = ['approval', 'filed', 'page'] as const;

/** What these posts say was done on the forge, and the forge does not show. */
export async function falseReferences(
  posts: readonly ReadPost[],
  pull: PullRequest,
  forge: PullReader,
  requests: Requests,
): Promise<FalseReference[]> {
  const approvers = pull.posts.filter(({ isApproval }) => isApproval).map(({ author }) => author.login.toLowerCase());
  /** Each returns the names at fault, or undefined if the sentence is true. */
  const checks: Record<FalseReference['kind'], (said: Statement, reply: ReadPost) => Promise<string[] | undefined>> = {
    async approval({ users }) {
      // A sentence may also address somebody, so one approver among those that it names will do.
      const holds =
        users.length > 0 ? users.some((user) => approvers.includes(user.toLowerCase())) : approvers.length > 0;
      return holds ? undefined : users.map((user) => `@${user}`);
    },
    async filed({ text }) {
      const named = namedIssues(text, [pull.slug.toLowerCase()]).slice(0, 3);
      const absent = await filterAll(named, async (number) => (await forge.issue(number)) === null);
      return absent.length > 0 ? absent.map((number) => `#${number}`) : undefined;
    },
    async page({ flags }, reply) {
      const request = await requests.answeredBy(reply);
      const since = request?.ask === 'chore' && !flags.has('earlier') ? request.at : 0;
      return reply.post === pull.posts[0] || (pull.posts[0]?.editedAt ?? 0) > since ? undefined : [];
    },
  };
  const told = posts.flatMap((reply) =>
    reply.parsed.statements.flatMap((said) =>
      KINDS.filter((kind) => said.flags.has(kind)).map((kind) => ({ reply, said, kind })),
    ),
  );
  return mapAll(told.slice(-MAX_STATEMENTS), async ({ reply, said, kind }) => {
    const names = await checks[kind](said, reply);
    return names && { kind, text: said.text, url: reply.post.source.url, names };
  });
}
