import type { PullRequest, Summary } from '../../gate/forge.js';
import type { Client } from './client.js';
export declare function writeSummary(client: Client, pull: PullRequest, body: string, mayCreate: boolean, reread: () => Promise<readonly Summary[]>): Promise<void>;
