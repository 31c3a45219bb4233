import { CommitGraph } from '../repository/graph.js';
import type { LiveBranch } from './branch.js';
import { type Checkout } from './checkout.js';
import { type Upstream } from './fetch.js';
import { Git, type GitOptions } from './run.js';
export declare const FULL_DEPTH: number;
export interface MirrorOptions extends GitOptions {
    url: string;
    upstream?: Upstream;
    temporaryDirectory?: string;
    /** Lends its objects, so that only what it lacks is fetched. */
    checkout?: Checkout;
    onFetch?: <T>(work: Promise<T>) => Promise<T>;
}
export interface LoadedHistory {
    graph: CommitGraph;
    /** The optional tips that the remote no longer serves. */
    unserved: ReadonlySet<string>;
}
/** The remote's objects, as far as a run needs them. What it fetches goes into a scratch repository, never into a checkout. */
export declare class Mirror {
    private readonly options;
    private scratch?;
    private removeScratch?;
    private fetchedDepth;
    private readonly fetchedTips;
    private readonly unserved;
    private fetching;
    private isDisposed;
    private readonly objects;
    constructor(options: MirrorOptions);
    static ofCheckout(checkout: Checkout, { remote, source, base }: LiveBranch, onFetch?: MirrorOptions['onFetch']): Mirror;
    /** Where the objects can be read. */
    get git(): Git;
    /** Whether trees and blobs have to be loaded before they are read. */
    get isPartial(): boolean;
    readonly allRefs: () => Promise<ReadonlyMap<string, string>>;
    /** The graph below some tips. `optional` ones are skipped if the remote no longer serves them. */
    loadHistory(tips: readonly string[], optional: readonly string[], depth: number): Promise<LoadedHistory>;
    /** Makes blobs readable, and trees with every tree below them. */
    loadObjects(ids: readonly string[]): Promise<void>;
    dispose(): Promise<void>;
    private walk;
    private boundary;
    private fetchCommits;
    private shown;
    /** Two fetches at once would fight over the shallow boundary. */
    private inTurn;
    private openScratch;
}
