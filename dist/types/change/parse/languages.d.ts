/** A grammar in `dist/grammars/`, and a query in `queries/`. */
export interface Language {
    grammar: string;
    query: string;
    paths: RegExp;
    /** Makes a function a test, going by its name and the decorators or attributes above it. */
    testHeader?: RegExp;
}
export declare const LANGUAGES: readonly Language[];
export declare const languageOf: (path: string) => Language | undefined;
