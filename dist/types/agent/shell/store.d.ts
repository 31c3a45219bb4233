type Changes = ReadonlyMap<string, string | undefined>;
/** Named values that a part of a script can change on trial. Undoing costs what was changed, not what is held. */
export declare class Store {
    private readonly values;
    /** For each open trial, the values that it replaced. */
    private readonly trials;
    get(name: string): string | undefined;
    set(name: string, value: string | undefined): void;
    begin(): void;
    /** Ends the last trial, and returns what it had set. */
    undo(): Changes;
    /** One of these trials is what happens. A value on which they differ is not known. */
    applyOneOf(trials: readonly Changes[]): void;
}
export {};
