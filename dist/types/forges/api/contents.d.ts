import type { ReadShared } from '../../config/layers.js';
import { type SharedConfig } from '../../config/shared.js';
import type { Client } from './client.js';
/** A file's bytes, from the client's repository or from `slug`. */
export declare function readFile(client: Client, { slug, path, ref }: Partial<SharedConfig> & {
    path: string;
}): Promise<Uint8Array | undefined>;
export declare const sharedReader: (client: Client) => ReadShared;
