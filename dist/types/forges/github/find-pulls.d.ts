import type { MergeGroup } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
/** The open pull requests of a branch. A fork's `workflow_run` event names none, so they are looked up. */
export declare function pullsOfBranch(client: Client, owner: string, branch: string): Promise<{
    number: number;
    head: string;
}[]>;
export declare function pullsAtCommit(client: Client, sha: string): Promise<number[]>;
export declare function readPullState(client: Client, number: number): Promise<{
    isOpen: boolean;
    head: string;
} | undefined>;
/**
 * A merge group's event names only its last pull request, and a queue may check nothing but that tip. The others are
 * found by their own queue branches, and by the subjects of the commits that the queue made.
 */
export declare function pullsOfGroup(client: Client, group: MergeGroup): Promise<number[]>;
export declare function newestPulls(client: Client, amount: number): Promise<number[]>;
