import { Change } from '../change/change.js';
import type { FileChange } from '../repository/repository.js';
import type { Context } from './types.js';
/** A commit against its first parent, or against `from`. */
export type Span = readonly [sha: string, from?: string];
type Entry = FileChange & {
    sha: string;
};
/** A handoff is the report's own words, so it is no part of a change. */
export declare function entriesOf({ repository, target }: Context, spans: readonly Span[]): Promise<Entry[]>;
/** What some commits changed together: each file from before the first of them to after the last. */
export declare const changeOfCommits: (context: Context, shas: readonly string[]) => Promise<Change>;
/** What differs between two commits. A file that `base` already has in that version is set apart. */
export declare const changeOfSpan: (context: Context, span: Span, base?: string) => Promise<Change>;
/** The branch from its merge base to one of its tips, if it has a change there. */
export declare function branchSpan({ repository, target }: Context, tip: string | undefined, base?: string | undefined): Promise<Span | undefined>;
export declare function branchChange(context: Context, tip?: string | undefined, base?: string | undefined): Promise<Change | undefined>;
/** The branch's change at its head, unless it is to documents alone. That is told without reading a file. */
export declare function codeChange(context: Context): Promise<Change | undefined>;
export {};
