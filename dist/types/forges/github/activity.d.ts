import type { Push } from '../../resolve/timeline.js';
import type { Client } from '../api/client.js';
/** A branch's pushes, oldest first, back to the first that `isFarEnough`. Empty where GitHub keeps no history; an outage throws. */
export declare function readActivity(client: Client, slug: string, branch: string, isFarEnough: (push: Push) => boolean): Promise<Push[]>;
