import type { FileKind } from './kinds.js';
import type { Line } from './lines.js';
import type { Definition, Version } from './version.js';
export interface ChangedFile {
    path: string;
    /** Where it was before a rename. */
    oldPath?: string;
    status: 'added' | 'deleted' | 'modified' | 'renamed';
    kind: FileKind;
    /** The commit that has its new version. */
    sha: string;
    before?: Version;
    after?: Version;
    added: readonly Line[];
    removed: readonly Line[];
    /** Its content is not in git as text: a binary, a file that LFS stores, or a submodule. */
    isOpaque?: boolean;
    /** It is a `.env` file or a private key. */
    isSecret?: boolean;
    /** The limit that kept it from being read. */
    limit?: string;
}
export interface FileLine {
    file: ChangedFile;
    line: Line;
}
export interface FileDefinition {
    file: ChangedFile;
    definition: Definition;
}
/** The diff of two trees, indexed by name. Pass each name through `fold` first. */
export declare class Change {
    readonly files: readonly ChangedFile[];
    /** Changed on the branch, but the base's tip has the same version, so that merging changes nothing there. */
    readonly inBase: readonly ChangedFile[];
    /** The repository, as `owner/name`. */
    readonly slugs: readonly string[];
    constructor(files: readonly ChangedFile[], 
    /** Changed on the branch, but the base's tip has the same version, so that merging changes nothing there. */
    inBase?: readonly ChangedFile[], 
    /** The repository, as `owner/name`. */
    slugs?: readonly string[]);
    private readonly byPath;
    /** The changed files that a report's name for a file or folder could mean, each with the path that fits. */
    readonly find: (key: string) => readonly {
        path: string;
        file: ChangedFile;
    }[];
    private readonly lineIndex;
    /** The added or removed lines that have the name in their code. */
    linesWith(side: 'added' | 'removed', name: string): FileLine[];
    definitions(side: 'before' | 'after', name: string): FileDefinition[];
    /** The definitions that only one side has. One that moved to another file or owner is on both. */
    definitionsOnlyIn(side: 'before' | 'after', name: string): FileDefinition[];
    /** The definitions that both sides have, with other code. */
    editedDefinitions(name: string): FileDefinition[];
    /** The files that have the name anywhere: on either side, in a comment, or in their path. */
    mentioning(name: string): ChangedFile[];
}
