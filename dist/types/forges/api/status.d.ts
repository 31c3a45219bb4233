import type { Status } from '../../gate/forge.js';
import type { Client } from './client.js';
export declare const STATUS_CONTEXT = "pushproof";
/** Sets the gate on a commit. False where the token may not. */
export declare function postStatus(client: Client, sha: string, { state, description }: Status, runUrl?: string): Promise<boolean>;
export declare const stateNamed: (name: string | undefined) => Status['state'] | undefined;
/** The newest status of each context on a commit. */
export declare function readStatuses(client: Client, sha: string): Promise<{
    context: string;
    state?: string;
    at?: number;
    creator?: number;
}[]>;
