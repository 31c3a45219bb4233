import type { Push } from '../../resolve/timeline.js';
import type { Client } from '../api/client.js';
/** A branch's pushes, oldest first, back to the first that `isFarEnough`. */
export declare function readPushes(client: Client, slug: string, branch: string, isFarEnough: (push: Push) => boolean): Promise<Push[]>;
