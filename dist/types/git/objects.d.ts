import type { Git } from './run.js';
export interface Commit {
    sha: string;
    tree: string;
    author: string;
    email: string;
    committer: string;
    /** Milliseconds. The author chose these, so they only check what a log shows. */
    authoredAt: number;
    committedAt: number;
    subject: string;
    message: string;
}
/** A changed file. A side on which it does not exist has no blob. */
export interface Change {
    path: string;
    before?: string;
    after?: string;
}
export declare const unique: <T>(items: Iterable<T>) => T[];
export declare function readCommits(git: Git, shas: readonly string[]): Promise<Commit[]>;
/** Each commit's author as `git log` shows it under the `.mailmap` of `head`. */
export declare function readMappedAuthors(git: Git, shas: readonly string[], head: string): Promise<Map<string, {
    author: string;
    email: string;
}>>;
/** What each commit changed against the commit paired with it, or against nothing. */
export declare function readChanges(git: Git, pairs: readonly (readonly [sha: string, against?: string])[]): Promise<Map<string, Change[]>>;
/** The newest commit that changed a path. A merge that only brought the change in is passed over. */
export declare function readLastChange(git: Git, path: string, tip: string, base?: string): Promise<string | undefined>;
/** The files of a commit, or those at the given paths, with their blobs. */
export declare function readTree(git: Git, commit: string, paths?: readonly string[]): Promise<Map<string, string>>;
/** The commits here that these hashes or abbreviations name. Asking fetches nothing, even in a partial clone. */
export declare function presentCommits(git: Git, names: readonly string[]): Promise<string[]>;
/** The content of each blob. One over `limit` bytes is left out. */
export declare function readBlobs(git: Git, ids: readonly string[], limit: number): Promise<Map<string, Buffer>>;
