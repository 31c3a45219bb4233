import type { Publisher, PullReader } from '../../gate/forge.js';
import type { Client } from './client.js';
/** Both forges take statuses and comments at the same paths. `runUrl` is where the status links to. */
export declare const publisherOf: (client: Client, reader: PullReader, runUrl?: string) => Publisher;
