import type { DefinitionSyntax, ImportSyntax, Range, Syntax } from './parse/syntax.js';
export interface Definition extends DefinitionSyntax {
    line: number;
    /** The enclosing definition. */
    owner?: Definition;
}
export interface Import extends ImportSyntax {
    line: number;
}
/** One side of a changed file, with what was found in it. */
export declare class Version {
    readonly text: string;
    /** In the order of the file. */
    readonly definitions: readonly Definition[];
    readonly imports: readonly Import[];
    /** The text with its comments blanked out, so that offsets and lines still hold. */
    readonly code: string;
    private readonly gaps;
    constructor(text: string, syntax: Syntax);
    private starts?;
    private readonly byName;
    readonly identifiers: () => Set<string>;
    private readonly vocabulary;
    get isParsed(): boolean;
    definitionsOf(folded: string): readonly Definition[];
    /** Whether the code, comments aside, has this folded name as a word. */
    has(folded: string): boolean;
    /** Whether the folded name is anywhere in the file, also in a comment or inside a longer name. */
    mentions(folded: string): boolean;
    /** Like `mentions`, but ignores comments. */
    usesLoosely(folded: string): boolean;
    /** A definition's code without its spacing, to tell whether it changed. */
    codeOf({ start, end }: Range): string;
    isInGap(line: number): boolean;
    offsetOf(line: number): number;
    lineAt(offset: number): number;
    private lineStarts;
}
