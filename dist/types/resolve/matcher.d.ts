import type { Commit, FileChange, Repository } from '../repository/repository.js';
import { type Patch } from './patches.js';
export interface Compared {
    commit?: Commit;
    changes: readonly FileChange[];
    isMerge: boolean;
    patch: Patch;
}
/** The commits that a departed one may have become, indexed so that a long rebase is not matched pair by pair. */
interface Pool {
    own: ReadonlySet<string>;
    /** By patch id, by subject and author date, by path and by resulting blob. */
    index: ReadonlyMap<string, readonly string[]>;
}
export declare const nameKey: (commit: Commit | undefined) => string;
/** Matches one commit by patch id, else by subject and author date, else as part of a squash. */
export declare class Matcher {
    private readonly repository;
    private readonly compared;
    /** The commits that each old tip has and the branch lacks, newest first. */
    private readonly gone;
    constructor(repository: Repository, compared: ReadonlyMap<string, Compared>, 
    /** The commits that each old tip has and the branch lacks, newest first. */
    gone: ReadonlyMap<string, readonly string[]>);
    pool(shas: readonly string[], own: ReadonlySet<string>): Pool;
    match(sha: string, pool: Pool): Promise<string | undefined>;
    private squashOf;
    /** A squash over a rename leaves each file's content intact under another name. */
    private renamedCopyOf;
    private touching;
    /** A commit never becomes its own ancestor. */
    private lookUp;
    private get;
}
export {};
