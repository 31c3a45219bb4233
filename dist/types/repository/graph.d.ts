/**
 * The loaded part of the commit graph. It never changes. A question that older history could answer otherwise gets
 * `undefined`, so a shallow boundary cannot become a verdict.
 */
export declare class CommitGraph {
    readonly isComplete: boolean;
    private readonly nodes;
    private readonly descents;
    private byPrefix?;
    /** `lines` is the output of `git rev-list --parents`. */
    constructor(lines: readonly string[], shallow?: ReadonlySet<string>);
    has(sha: string): boolean;
    /** The loaded commits that begin with these digits. */
    find(digits: string): string[];
    parents(sha: string): string[] | undefined;
    reaches(tip: string, sha: string): boolean | undefined;
    between(exclude: readonly string[], tip: string): string[] | undefined;
    /** The commits at which `tip` leaves the history of `base`, newest first. */
    forkPoints(base: string, tip: string): string[] | undefined;
    /** For each loaded commit, the first of the tips that reaches it. */
    sources(tips: readonly string[]): Map<string, string>;
    private isLoadedAncestor;
    private assignLevels;
}
