import type { Case, Facts } from '../../resolve/types.js';
import { listed, quote, shellWord, short } from '../../text/quote.js';
import type { Problem } from '../rule.js';

export const hash = (sha: string): string => `\`${short(sha)}\``;

export function describeCommit(facts: Facts, sha: string): string {
  const subject = facts.commits.get(sha)?.subject;
  return subject ? `${hash(sha)} (${quote(subject, 50)})` : hash(sha);
}

export function describeCommits(facts: Facts, shas: readonly string[]): string {
  return listed(shas.map((sha, at) => (at < 3 ? describeCommit(facts, sha) : sha)));
}

/** When the branch's tip was pushed and when the report was written, where both are known. */
export function pushAndWriting({ tipThen, tipPushedAt, writtenAt }: Case['timing']): Problem['timeline'] {
  if (!tipThen || !tipPushedAt || !writtenAt) return undefined;
  return [
    { at: tipPushedAt, event: `${hash(tipThen)} pushed` },
    { at: writtenAt, event: 'report written' },
  ];
}

export const NO_HISTORY = 'GitHub has no push history for that time, so this is only a warning.';

type Place = Pick<Facts, 'branch' | 'remoteName'>;

export const LOG_COMMAND = 'git log --oneline -5';

export const proofCommands = ({ remoteName, branch }: Place): string[] => [
  'git rev-parse HEAD',
  `git ls-remote ${shellWord(remoteName)} ${shellWord(`refs/heads/${branch}`)}`,
];

export const evidenceCommands = (place: Place): string[] => [LOG_COMMAND, ...proofCommands(place)];

export const pushCommand = ({ remoteName, branch }: Place): string =>
  `git push ${shellWord(remoteName)} ${shellWord(`HEAD:refs/heads/${branch}`)}`;

export const pullCommand = ({ remoteName, branch }: Place): string =>
  `git pull --rebase ${shellWord(remoteName)} ${shellWord(`refs/heads/${branch}`)}`;

/** The first claim that needs evidence. A test result alone does not. */
export const firstClaimLine = ({ claims }: Case): number | undefined =>
  claims.find(({ claim }) => claim.kind !== 'tests')?.claim.line;
