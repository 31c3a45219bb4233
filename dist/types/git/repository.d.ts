import type { Commit, FileChange, Identity, SearchableRepository } from '../repository/repository.js';
import { type Mirror } from './mirror.js';
/** A repository read through git. It starts shallow, deepens when an answer depends on it, and reads objects in batches. */
export declare class GitRepository implements SearchableRepository {
    private readonly mirror;
    private tips;
    private optionalTips;
    private history;
    private depth;
    private loading;
    private readonly commits;
    private readonly diffs;
    private readonly contents;
    private readonly authorsAt;
    private constructor();
    /** `formerTips` are left out where the remote no longer serves them. */
    static open(mirror: Mirror, tips: readonly string[], formerTips?: readonly string[]): Promise<GitRepository>;
    parents(sha: string): Promise<string[]>;
    reaches(tip: string, sha: string): Promise<boolean>;
    between(exclude: readonly string[], tip: string): Promise<string[]>;
    mergeBase(base: string, tip: string): Promise<string | undefined>;
    commit(sha: string): Promise<Commit | undefined>;
    mappedAuthor(sha: string, tip: string): Promise<Identity | undefined>;
    changes(sha: string, from?: string): Promise<FileChange[]>;
    private readonly listing;
    files(sha: string): Promise<ReadonlyMap<string, string>>;
    linkTarget(sha: string, path: string): Promise<string | undefined>;
    content(id: string): Promise<Uint8Array | undefined>;
    preload(ids: readonly string[]): Promise<void>;
    find(digits: string): string[];
    addFormerTips(tips: readonly string[]): Promise<void>;
    searchOlder(): Promise<void>;
    searchEverywhere(formerTips: readonly string[]): Promise<ReadonlyMap<string, string>>;
    sources(tips: readonly string[]): ReadonlyMap<string, string>;
    lastChange(path: string, tip: string): Promise<string | undefined>;
    private isServed;
    private treeOf;
    /** Asks again with more history for as long as the graph cannot tell. */
    private ask;
    private deepen;
    private load;
    /** Loads wait for each other, so that many open questions cause one fetch. */
    private inTurn;
}
