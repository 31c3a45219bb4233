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
export type Reader = (segment: Segment) => Evidence[];
export declare const commandOf: (segment: Segment, ...names: string[]) => GitCommand | undefined;
export declare const untaken: (segment: Segment) => OutputLine[];
export declare function take(output: OutputLine): {
    line: number;
    block: number;
};
export declare const shown: (cited: string, { line }: OutputLine) => Citation;
export declare const branchOfRef: (ref: string) => string;
/** Reads "ahead 1, behind 2" and "gone", as `status -sb` and `branch -vv` print them in git's translations. */
export declare function readDivergence(text: string): {
    ahead?: number;
    behind?: number;
    failure?: 'gone';
};
