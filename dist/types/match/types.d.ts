import type { Change, ChangedFile } from '../change/change.js';
import type { SearchResult } from '../change/search.js';
import type { BackedClaim, ResolvedReport, SourceLocation } from '../history/types.js';
import type { Certainty, Claim, Subject } from '../report/types.js';
/** The rules that report what a match contradicts. */
export type MatchRule = 'missing-symbol' | 'missing-file' | 'missing-tests' | 'not-removed' | 'wrong-value' | 'scope-mismatch' | 'count-mismatch' | 'false-merge' | 'unfinished-code' | 'outdated-report' | 'dropped-commit' | 'ci-not-green';
export interface Contradiction {
    state: 'contradicted';
    /** What the repository holds instead, as the end of a sentence. */
    reason: string;
    certainty: Certainty;
    place?: SourceLocation;
    /** Absent where it is the usual one for its kind of subject. */
    rule?: MatchRule;
    /** The change has no trace of it, so work elsewhere could still bear it out. */
    hasNoTrace?: boolean;
}
/**
 * The result of checking a subject against a change. `fact` says what was checked: an edit inside a function has none.
 * `elsewhere` is confirmed by the branch, but not by the claim's own commits.
 */
export type Match = {
    state: 'shown';
    fact?: string;
    place?: SourceLocation;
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
    search(name: string): Promise<SearchResult>;
}
export interface ClaimContext extends Omit<BackedClaim, 'claim'> {
    claim: Pick<Claim, 'line' | 'subjects'>;
    report: ResolvedReport;
}
export type Matcher = (subject: Subject, facts: Facts, context: ClaimContext) => Promise<Match> | Match;
export declare const UNCHECKED: Match;
/** A name that is only mentioned and that no changed file has. It is no contradiction, but its claim gets no tick. */
export declare const ABSENT: Match;
export declare const shown: (fact: string) => Match;
export declare const shownAt: ({ sha, path }: ChangedFile, line?: number, fact?: string, isRemoved?: boolean) => Match;
export declare const contradicted: (reason: string, certainty?: Certainty, rule?: MatchRule) => Contradiction;
export declare const contradictedAt: ({ sha, path }: ChangedFile, line: number, contradiction: Contradiction) => Contradiction;
export declare const lacking: (reason: string, certainty?: Certainty) => Contradiction;
export declare const pathsOf: (files: readonly {
    path: string;
}[]) => string;
export declare const noneOf: ({ files }: Change) => string;
/** The changed files that the claim puts its subject in. */
export declare const filesNamedBy: ({ paths }: Subject, change: Change) => Set<ChangedFile>;
