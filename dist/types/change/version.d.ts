import type { DefinitionSyntax, ImportSyntax, Range, Syntax } from './parse/syntax.js';
export interface Definition extends DefinitionSyntax {
    line: number;
    /** The enclosing definition. */
    owner?: Definition;
}
export interface Import extends ImportSyntax {
    line: number;
}
/** One side of a changed file. It is parsed when something first asks what it holds. */
export declare class Version {
    readonly text: string;
    /** Without it, the file is not code. */
    private readonly parse?;
    constructor(text: string, 
    /** Without it, the file is not code. */
    parse?: (() => Syntax) | undefined);
    private readonly syntax;
    private starts?;
    private readonly byName;
    /** With those in comments, so that it needs no parser. */
    private readonly words;
    private readonly mayImport;
    readonly identifiers: () => Set<string>;
    private readonly vocabulary;
    /** In the order of the file. */
    get definitions(): readonly Definition[];
    get imports(): readonly Import[];
    /** The text with its comments blanked out, so that offsets and lines still hold. */
    get code(): string;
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
