import type { Version } from './version.js';
export interface Line {
    readonly number: number;
    readonly text: string;
    /** Without comments, and trimmed. */
    readonly code: string;
}
/** The lines of one version that the other has fewer of. A line that was only moved or reindented is not among them. */
export declare function linesOnlyIn(version: Version | undefined, other: Version | undefined): Line[];
/** What `git diff --stat` would count. Nothing where so much was moved that comparing would take too long. */
export declare function countLines(before?: string, after?: string): {
    added: number;
    removed: number;
} | undefined;
