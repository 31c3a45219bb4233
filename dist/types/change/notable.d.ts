import type { Change, ChangedFile } from './change.js';
import { type Weakening } from './weakened.js';
type NotableKind = 'tests' | 'ci' | 'dependency' | 'migration' | 'secret' | 'infrastructure' | 'suppression';
export interface Notable {
    kind: NotableKind;
    file: ChangedFile;
    line?: number;
    /** The line is one of the old version. */
    isRemoved?: boolean;
    /** What the change does there, as the rest of a sentence about the file. */
    detail: string;
    /** The tests, packages or tables concerned. */
    names: readonly string[];
    how?: Weakening | 'floor' | 'loosened' | 'cannot-fail' | 'downgraded';
    /** A report could deny this kind of change in good faith: a tool for development, say. */
    isMinor?: boolean;
}
export declare const notableChanges: (key: Change) => Notable[];
export {};
