/** The kinds of item that an agent passes, and that the next handoff keeps. */
export declare const GIVEN_KINDS: readonly ['goal', 'progress', 'decision', 'belief', 'blocker', 'next', 'warning'];
export type GivenKind = (typeof GIVEN_KINDS)[number];
export type Kind = GivenKind | 'completed' | 'results' | 'notes';
/** Lines that are already safe to write. */
export type Contents = Record<Kind, readonly string[]> & {
    branch: string;
    /** Lines that are found anew each time, so they never share a line with an item that was passed. */
    found: Partial<Record<Kind, readonly string[]>>;
};
/** A part with no `empty` text is left out when it has nothing. */
type Part = readonly [title: string, kind: Kind, empty?: string];
declare const PARTS: {
    sections: Part[];
    wake: Part[];
    brief: Part[];
};
export type Style = keyof typeof PARTS;
/** The handoff's lines. Items beyond `linesEach` share their part's last line, so that none is lost. */
export declare function layOutHandoff(style: Style, contents: Contents, evidence: string | undefined, linesEach: number): string[];
export type Items = Partial<Record<Kind, string[]>>;
/** The items of a handoff that was laid out here, in any style. */
export declare function itemsOf(lines: readonly string[]): Items;
export {};
