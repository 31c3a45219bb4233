export declare const folderOf: (path: string) => string;
/** Nothing where it leaves the repository. */
export declare function joinPath(folder: string, relative: string): string | undefined;
/** The paths of a commit, by folder. */
export declare class Tree {
    readonly paths: readonly string[];
    private readonly byFolder;
    private readonly folders;
    constructor(paths: readonly string[]);
    filesIn(folder: string): readonly string[];
    hasFolder(folder: string): boolean;
    /** The files at this path, with any extension or none. */
    withStem(stem: string): string[];
    /** The folders whose path is, or ends with, this one. */
    readonly foldersEndingIn: (key: string) => readonly string[];
}
