import { type Prose, unseal } from '../text/prose.js';
import type { Claim, Report } from './types.js';

// The branches and pull requests that a report's words put its work on.

const OPENS_WITH_PULL = /^\W{0,6}(?:(?:(?!this |in )[\w-]+ ){0,2}(?:PR|pull request)\W{0,3}|#)(\d+)\b/i;
/** "Pushed the image to the registry" is not about git. */
const OTHER_DESTINATION =
  /\bpushed\b.*\bto (?!.*(?:branch|origin|remote|github|\bPR\b|pull request|repo|`|\w\/\w|main|master))/i;

/** The number of the pull request that a line is about, as in "PR #12 is open". "Added it in PR #12" is about work. */
export const pullOf = (text: Prose | undefined): number | undefined =>
  Number(text && OPENS_WITH_PULL.exec(unseal(text))?.[1]) || undefined;

/** The branch that a claim says it pushed to. */
export const pushedTo = ({ text }: Claim): string | undefined =>
  /\bpushed (?:\S+ ){0,3}?(?:straight |directly )?to `?(?:origin\/)?([^\s`,]*\w)/i.exec(unseal(text))?.[1];

export const isPushedWithGit = ({ flags, text }: Claim): boolean =>
  flags.has('pushed') && !OTHER_DESTINATION.test(unseal(text));

/** What could name a branch or a pull request in some lines. `branch` is plainly called one. */
export function placesIn(lines: readonly Prose[]): { words: string[]; pulls: string[]; branch?: string } {
  const text = unseal(lines).join('\n');
  return {
    words: (text.match(/[^\s`'"*()[\],;|]+/g) ?? []).map((word) =>
      word.replace(/^(?:origin\/|.*\/tree\/)|[.:]+$/g, ''),
    ),
    pulls: [...text.matchAll(/(?:#|\bPR ?|\bpull request |\/pull\/)(\d+)/gi)].map(([, number = '']) => number),
    branch: /\b(?:to|on|branch\W{0,3}) `(?:origin\/)?([\w.-]+\/[\w./-]*\w)`/i.exec(text)?.[1],
  };
}

/** The branch that the nearest heading of a handoff, or a field under it, names. The title's is the handoff's own. */
export function branchOfSection(report: Report, line: number): string | undefined {
  const prose = unseal(report.prose);
  const from = prose.slice(0, line).findLastIndex((text) => /^#{2,6} /.test(text));
  const lines = from === -1 ? [] : prose.slice(from, Math.min(line, from + 6));
  return /\bbranch\W{0,2}:\W{0,4}([\w.-]+\/[\w./-]*\w)/i.exec(lines.join('\n'))?.[1];
}
