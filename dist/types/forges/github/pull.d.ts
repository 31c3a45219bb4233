import type { PullRequest } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
export interface ReadOptions {
    configPath: string;
    /** Whether the token is the one that writes the summary. */
    isSummaryAuthor?: boolean;
    /** Called as soon as the head is known, before a long thread is paged through. */
    onHead?(head: string): Promise<void>;
}
/** Reads pull requests from the API. An event's payload may be minutes old, so it is never used for this. */
export declare function readPulls(client: Client, numbers: readonly number[], options: ReadOptions): Promise<PullRequest[]>;
export declare function readChangedPaths({ octokit, repository }: Client, number: number): Promise<string[]>;
