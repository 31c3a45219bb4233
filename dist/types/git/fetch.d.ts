import type { Git } from './run.js';
/** The repository that a fork is of, and the tip of the base there. */
export interface Upstream {
    url: string;
    tip: string;
}
export interface CommitRequest {
    tips: readonly string[];
    /** Tips that the remote may no longer serve. */
    optional: readonly string[];
    /** Absent on top of a whole clone, where a depth would only cut history that is already here. */
    depth?: number;
}
/** Fetches commits without their trees. Returns the optional tips that the remote would not give. */
export declare function fetchCommits(git: Git, request: CommitRequest, upstream?: Upstream): Promise<string[]>;
/** Fetches blobs, and trees with every tree below them. */
export declare function fetchObjects(git: Git, ids: readonly string[], upstream?: Upstream, skipped?: number): Promise<void>;
