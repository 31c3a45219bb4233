import type { Logger } from '../../log.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';
/** Logs the turn, sends a false report of a commit or a push back once, and keeps a subagent's true one. */
export declare function onStop(payload: Payload, log: Logger): Promise<Reply | undefined>;
