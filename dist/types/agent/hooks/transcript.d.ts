import type { Payload } from './payload.js';
/** How many tokens a request took, and how many it could have. */
export interface Use {
    tokens: number;
    size?: number;
}
/** A transcript can lag. Unless its last message is the agent's, it has no final message yet. */
export declare const finalMessage: (payload: Payload) => string | undefined;
/** Oldest first. */
export declare const recentUse: (payload: Payload) => Use[];
