import type { Change, ChangedFile } from '../change/change.js';
import type { Found } from '../change/search.js';
import type { Certainty, Subject } from '../report/types.js';
import type { BackedClaim, Place, ResolvedReport } from '../resolve/types.js';
export interface Contradiction {
    state: 'contradicted';
    /** What the repository holds instead, as the end of a sentence. */
    reason: string;
    certainty: Certainty;
    place?: Place;
    /** `lack`: the change has no trace of it, so work elsewhere could still bear it out. */
    fault?: 'lack' | 'value' | 'stub' | 'count' | 'outdated';
}
/** What a change says to a subject. `elsewhere` is shown by the branch, but not by the claim's own commits. */
export type Match = {
    state: 'shown';
    place?: Place;
} | {
    state: 'unchecked';
    limit?: string;
    isAbsent?: boolean;
} | {
    state: 'elsewhere';
} | Contradiction;
/** One change, and the commit that it leads to. */
export interface Facts {
    change: Change;
    tip: string;
    /** The files of that commit that a report's name for a file or folder could mean. */
    findAtTip(path: string): Promise<readonly string[]>;
    /** The first few of these files of that commit, each as if it were new. */
    readAtTip(paths: readonly string[]): Promise<ChangedFile[]>;
    /** Looks for a folded name in the files that the change leaves alone. */
    search(name: string): Promise<Found>;
}
export interface ClaimContext extends BackedClaim {
    report: ResolvedReport;
}
export type Matcher = (subject: Subject, facts: Facts, context: ClaimContext) => Promise<Match> | Match;
export declare const UNCHECKED: Match;
/** It is only mentioned, so it may lie elsewhere. No changed file has it, so its claim gets no tick. */
export declare const ABSENT: Match;
export declare const SHOWN: Match;
export declare const shownAt: ({ sha, path }: ChangedFile, line?: number, isRemoved?: boolean) => Match;
export declare const contradicted: (reason: string, certainty?: Certainty, fault?: Contradiction['fault']) => Contradiction;
export declare const contradictedAt: ({ sha, path }: ChangedFile, line: number, contradiction: Contradiction) => Contradiction;
export declare const lacking: (reason: string, certainty?: Certainty) => Contradiction;
export declare const pathsOf: (files: readonly {
    path: string;
}[]) => string;
export declare const noneOf: ({ files }: Change) => string;
/** The changed files that the claim puts its subject in. */
export declare const placesOf: ({ paths }: Subject, change: Change) => Set<ChangedFile>;
