/** Offsets into a file's text. The end is exclusive. */
export interface Range {
    start: number;
    end: number;
}
/** A `key` is an entry of an object, a map or a data file. A `suite` groups tests. */
export type DefinitionKind = 'function' | 'type' | 'variable' | 'key' | 'parameter' | 'test' | 'suite';
/** Its range takes in the decorators and attributes above it. */
export interface DefinitionSyntax extends Range {
    kind: DefinitionKind;
    name: string;
    nameStart: number;
    body?: Range;
    value?: string;
}
export interface ImportSyntax extends Range {
    /** The module, package or file, as it is written. */
    source: string;
    names: string[];
    /** The code expects that it may fail. */
    isOptional?: boolean;
}
/** What a parser, or the patterns that stand in for one, find in a file. */
export interface Syntax {
    definitions: DefinitionSyntax[];
    imports: ImportSyntax[];
    comments: Range[];
    /** Where nothing was parsed, so that a definition may have been missed. */
    gaps: Range[];
}
/** Nothing where the file is not valid, or the parser gives up. */
export type Parse = (text: string) => Syntax | undefined;
/** An entry of a data file. */
export declare const key: (name: unknown, start: number, end: number, value?: unknown) => DefinitionSyntax;
