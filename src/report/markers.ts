import { type Prose, unseal } from '../text/prose.js';

/** The HTML comments that pushproof reads and writes. */
export const REPORT_MARKER = 'pushproof:report';
export const SUMMARY_MARKER = 'pushproof:summary';
export const HANDOFF_MARKER = 'pushproof:handoff';
export const PROTOCOL_MARKER = 'pushproof:protocol';

/** The author of the summary under the default token. */
export const WORKFLOW_LOGIN = 'github-actions[bot]';

export const asComment = (marker: string): string => `<!-- ${marker} -->`;

/** Opens a handoff's line about a commit that its writer could not push. */
export const UNPUSHED_LABEL = 'Not pushed:';

/** The line that `pushproof prove` prints above its evidence. */
export const isProofLine = (text: Prose | string = ''): boolean =>
  /^\W*Commit: \W?[\da-f]{7,64}\W? on branch .+$/.test(unseal(text).trim());

export const hasMark = (line: Prose | undefined, mark: string): boolean => unseal(line ?? '').includes(mark);
