import type { Logger } from '../../log.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';
/** Gives a starting agent what `resume` prints. No client lets a hook speak to the agent before a compaction, so it is asked after. */
export declare function onStart(payload: Payload, log: Logger): Promise<Reply | undefined>;
