import { Client } from '../../forges/api/client.js';
import type { Connection } from '../../forges/api/connection.js';
import { type Host } from '../../forges/api/hosts.js';
import type { Logger } from '../../log.js';
/** The forge that a name or a link is on, and what is left of the link after the forge's address. */
export declare function locate(reference: string): {
    host: Host & {
        token?: string;
    };
    name: string;
};
export declare function connect(host: Host & Partial<Connection>, owner: string, repo: string, log: Logger): Promise<Client>;
