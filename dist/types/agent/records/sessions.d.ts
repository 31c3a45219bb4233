import type { Checkout } from '../../git/checkout.js';
/** What one hook call leaves for the next, where a client keeps no such state itself. */
type Key = 'message' | 'sent-back' | 'asked-for-handoff' | 'fired' | 'delegating' | 'worktree';
/** Oldest first. */
export declare const recallAll: (checkout: Checkout, session: string | undefined, key: Key) => string[];
export declare const recall: (checkout: Checkout, session: string | undefined, key: Key) => string;
export declare function remember(checkout: Checkout, session: string | undefined, key: Key, value: string): Promise<void>;
export {};
