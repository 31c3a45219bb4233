import type { Commit, FileChange, Identity } from '../repository/repository.js';
import type { Git } from './run.js';
export declare function readCommits(git: Git, shas: readonly string[]): Promise<Commit[]>;
/** Each commit's author under the `.mailmap` with this id. */
export declare function readMappedAuthors(git: Git, shas: readonly string[], mailmap: string): Promise<Map<string, Identity>>;
/** A root commit has no tree before it. */
export type TreePair = readonly [before: string | undefined, after: string];
/** The files that differ in each pair. */
export declare function readTreeDiffs(git: Git, pairs: readonly TreePair[]): Promise<FileChange[][]>;
export declare function readLastChange(git: Git, path: string, tip: string): Promise<string | undefined>;
export interface Listing {
    /** Each file's id. */
    files: Map<string, string>;
    /** The files that are symbolic links. */
    links: Set<string>;
}
/** All files below a tree, or its own entries of the given names. */
export declare function readTree(git: Git, tree: string, paths?: readonly string[]): Promise<Listing>;
/** The commits here that these hashes or abbreviations name. Asking fetches nothing, even in a partial clone. */
export declare function presentCommits(git: Git, names: readonly string[]): Promise<string[]>;
/** The size of each of these objects that is here. */
export declare function readSizes(git: Git, ids: readonly string[]): Promise<Map<string, number>>;
export declare function readBlobs(git: Git, sizes: ReadonlyMap<string, number>): Promise<Map<string, Buffer>>;
