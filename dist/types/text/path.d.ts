/** The file's name, in lower case. */
export declare const nameOf: (path: string) => string;
/** Documents that go by an everyday name, and the files that may be meant. */
export declare const DOCUMENTS: ReadonlyMap<string, RegExp>;
/** Finds, in any letter case, the paths that a report's name for a file or folder could mean. */
export declare function pathFinder(paths: readonly string[], slugs?: readonly string[]): (named: string) => string[];
