// An agent runs these blindly, in any checkout. Each only reads, fast-forwards, or pushes a branch to its own name.
import { shellWord } from './quote.js';

interface RemoteBranch {
  branch: string;
  remoteName: string;
}

export const LOG_COMMAND = 'git log --oneline -5';

export const proofCommands = ({ remoteName, branch }: RemoteBranch): string[] => [
  'git rev-parse HEAD',
  `git ls-remote ${shellWord(remoteName)} ${shellWord(`refs/heads/${branch}`)}`,
];

export const evidenceCommands = (remoteBranch: RemoteBranch): string[] => [LOG_COMMAND, ...proofCommands(remoteBranch)];

/** Both sides are spelt out, since a checkout may be on any branch, and its config may map a name to another. */
export function pushCommands({
  remoteName,
  branch,
  isDefaultBranch,
}: RemoteBranch & { isDefaultBranch: boolean }): string[] {
  const ref = `refs/heads/${branch}`;
  return isDefaultBranch ? [] : [`git push ${shellWord(remoteName)} ${shellWord(`${ref}:${ref}`)}`];
}

/** With a branch named, it would move whichever branch is checked out. It stops where the two sides have diverged, or an uncommitted change is in the way. */
export const PULL_COMMAND = 'git pull --ff-only --no-autostash';
