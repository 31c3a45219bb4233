import type { Check } from '../../resolve/types.js';
import type { Client } from '../api/client.js';
/** The newest run of each check on each commit. A token that may not read checks gets no answer. */
export declare function readChecks(client: Client, shas: readonly string[], ownJob?: string): Promise<Map<string, Check[]>>;
