import { shellWord } from './quote.js';

interface Place {
  branch: string;
  remoteName: string;
}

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
