import type { Logger } from '../../log.js';
import type { Draft } from './posts.js';
import { type Reply } from './replies.js';
/** Refuses a post that the gate would reject, with the proof that would pass. */
export declare function replyToPost(draft: Draft, client: string, log: Logger): Promise<Reply | undefined>;
