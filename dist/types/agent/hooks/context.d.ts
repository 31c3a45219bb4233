import type { Logger } from '../../log.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';
export declare const HANDOFF_REQUEST = "Commit and push your work, then write a handoff with `pushproof handoff --next \"\u2026\"`, and commit and push that.";
/** Asks for a handoff each time that an agent's context passes half its window, and before a compaction. */
export declare function onContext(payload: Payload, log: Logger): Promise<Reply | undefined>;
