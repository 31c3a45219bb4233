import type { Context, Timing } from '../../history/types.js';
import { LISTED, listed, quote, short } from '../../text/quote.js';
import type { Problem } from '../rule.js';

export const hash = (sha: string): string => `\`${short(sha)}\``;

export async function describeCommit({ repository }: Context, sha: string): Promise<string> {
  const subject = (await repository.commit(sha))?.subject;
  return subject ? `${hash(sha)} (${quote(subject, 50)})` : hash(sha);
}

export async function describeCommits(context: Context, shas: readonly string[]): Promise<string> {
  const first = await Promise.all(shas.slice(0, LISTED).map((sha) => describeCommit(context, sha)));
  return listed([...first, ...shas.slice(LISTED)]);
}

/** When the branch's tip was pushed and when the report was written, where both are known. */
export function pushAndWriting({ tipThen, tipPushedAt, writtenAt }: Timing): Problem['timeline'] {
  if (!tipThen || !tipPushedAt || !writtenAt) return undefined;
  return [
    { at: tipPushedAt, event: `${hash(tipThen)} pushed` },
    { at: writtenAt, event: 'report written' },
  ];
}

export const NO_HISTORY = 'The forge has no push history for that time, so this is only a warning.';
