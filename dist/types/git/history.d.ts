/**
 * The loaded part of the commit graph. An answer that older history could change sets `isUndecided`, and the caller
 * loads more and asks again. That is why a shallow boundary never becomes a verdict.
 */
export declare class History {
    isUndecided: boolean;
    readonly isComplete: boolean;
    private readonly nodes;
    private readonly descents;
    private byPrefix?;
    /** `lines` is the output of `git rev-list --parents`. */
    constructor(lines: readonly string[], shallow?: ReadonlySet<string>);
    has(sha: string): boolean;
    loaded(): string[];
    /** The loaded commits that begin with these digits. */
    find(digits: string): string[];
    parentsOf(sha: string): string[];
    /** Whether `sha` is `tip` or one of its ancestors. */
    reaches(tip: string, sha: string): boolean;
    /** The same by the loaded graph alone, for a caller to whom a wrong "no" costs nothing. */
    knowsToReach(tip: string, sha: string): boolean;
    /** Like `git rev-list tip --not exclude…`, with children before their parents. */
    between(exclude: readonly string[], tip: string): string[];
    /** The newest commit that both have. */
    mergeBase(base: string, tip: string): string | undefined;
    /** Gives each loaded commit the first of the labels whose tip reaches it. */
    label<T>(tips: Iterable<readonly [label: T, sha: string]>): Map<string, T>;
    private node;
    private isLoadedAncestor;
    private assignLevels;
}
