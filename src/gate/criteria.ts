import { defined, mapAll } from '../collections.js';
import type { AddressedRequest } from '../history/types.js';
import { closedIssues } from '../report/issues.js';
import { readCriteria } from '../report/request.js';
import type { ReadPost } from './answers.js';
import type { PullReader, PullRequest } from './forge.js';

const MAX_ISSUES = 10;
const MAX_CRITERIA = 100;

/** The criteria of this repository's issues that a description closes. Another repository may be private. */
export async function criteriaOf(
  description: ReadPost | undefined,
  pull: PullRequest,
  forge: PullReader,
): Promise<{ criteria: AddressedRequest[]; unread: string[] }> {
  if (!description) return { criteria: [], unread: [] };
  const numbers = [...closedIssues(description.parsed, [pull.slug.toLowerCase()]).keys()];
  const issues = await mapAll(
    numbers.slice(0, MAX_ISSUES),
    async (number) => pull.issues?.find((issue) => issue.number === number) ?? (await forge.issue(number)) ?? undefined,
  );
  const criteria = issues.flatMap(({ url, body }) =>
    readCriteria(body, MAX_CRITERIA).map((asked) => ({ ...asked, url, by: description.post.source })),
  );
  return {
    criteria: criteria.slice(0, MAX_CRITERIA),
    unread: defined([
      numbers.length > MAX_ISSUES ? `Only the first ${MAX_ISSUES} issues` : undefined,
      criteria.length > MAX_CRITERIA ? `Only the first ${MAX_CRITERIA} criteria` : undefined,
    ]),
  };
}
