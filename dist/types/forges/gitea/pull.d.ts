import type { PullRequest } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
import { type Pull } from './shapes.js';
export declare function readPaths(client: Client, number: number, limit?: number): Promise<string[]>;
export interface Known {
    configPath: string;
    /** The users who may have write access. */
    assignees(): Promise<ReadonlySet<string>>;
    openPulls(): Promise<Pull[]>;
    /** Whose comment with the marker is the summary. */
    gateUser(head: string): Promise<number | undefined>;
}
export declare function readPull(client: Client, number: number, known: Known, onHead?: (head: string) => Promise<void>): Promise<PullRequest>;
