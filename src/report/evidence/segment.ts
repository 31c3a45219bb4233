import type { GitCommand } from '../../text/git-command.js';
import type { Citation, Evidence } from '../types.js';

export interface OutputLine {
  /** Trimmed; `indent` is what it lost, beyond the indent of its block. */
  text: string;
  indent: number;
  line: number;
  block: number;
  /** A reader has understood it. */
  isTaken: boolean;
}

/** Some commands and the lines that follow them. Either may be empty. */
export interface Segment {
  commands: GitCommand[];
  /** The line of the last command, and its block. */
  line: number;
  block: number;
  hasPrompt: boolean;
  isCode: boolean;
  /** Its commands ask for a hash, if only inside a substitution. */
  mentionsRevParse: boolean;
  output: OutputLine[];
}

/** Reads the lines of a segment that have its command's shape, and marks them as taken. */
export type OutputReader = (segment: Segment) => Evidence[];

export const commandOf = (segment: Segment, ...names: string[]): GitCommand | undefined =>
  segment.commands.find((command) => names.includes(command.name));

export const untaken = (segment: Segment): OutputLine[] =>
  segment.output.filter((line) => !line.isTaken && line.text !== '');

export function take(output: OutputLine): { line: number; block: number } {
  output.isTaken = true;
  return { line: output.line, block: output.block };
}

export const pastedCitation = (cited: string, { line }: OutputLine): Citation => ({ cited, line, certainty: 'sure' });

export const branchOfRef = (ref: string): string => ref.replace(/^refs\/(?:heads|remotes)\//, '');

/** Reads "ahead 1, behind 2" and "gone", as `status -sb` and `branch -vv` print them in git's translations. */
export function readDivergence(text: string): { ahead?: number; behind?: number; failure?: 'gone' } {
  const amount = (words: string): number | undefined => {
    const match = new RegExp(`(?:${words}) ?(\\d+)|(\\d+) (?:${words})`, 'i').exec(text);
    return match ? Number(match[1] ?? match[2]) : undefined;
  };
  const ahead = amount('ahead|voraus|devant|en avance de|adelante|à frente|впереди|领先|앞에|다음 앞에:');
  const behind = amount('behind|hinterher|derrière|en retard de|detrás|atrás|позади|落后|뒤에|다음 뒤에:');
  return ahead || behind || !text.trim() ? { ahead, behind } : { failure: 'gone' };
}
