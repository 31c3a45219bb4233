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

/** The command to push a branch. The refspec is explicit, since the checkout's branch and config may differ. */
export function pushCommands({
  remoteName,
  branch,
  isDefaultBranch,
}: RemoteBranch & { isDefaultBranch: boolean }): string[] {
  const ref = `refs/heads/${branch}`;
  return isDefaultBranch ? [] : [`git push ${shellWord(remoteName)} ${shellWord(`${ref}:${ref}`)}`];
}

/** Fast-forwards from the upstream. It names no branch, which would be pulled into whichever is checked out. */
export const PULL_COMMAND = 'git pull --ff-only --no-autostash';
