import type { Forge, PullRequest } from '../gate/forge.js';
import type { Client } from './api/client.js';
import type { ForgeOptions } from './api/options.js';
export type PastPull = {
    number: number;
    url: string;
} & ({
    pull: PullRequest;
} | {
    error: unknown;
});
/** Past pull requests, and a forge that asks nothing twice about them and keeps one clone for all. */
export interface History {
    pulls: PastPull[];
    forge: Forge;
    close(): Promise<void>;
}
export declare function readHistory(client: Client, amount: number, options: ForgeOptions): Promise<History>;
