import type { Checkout } from '../../git/checkout.js';
import type { Note } from './notes.js';
export declare const isResult: ({ type, tags }: Note) => boolean;
/** Keeps a subagent's verified summary as a note. One that worked in a worktree of its own is filed under its parent's branch. */
export declare function keepResult(checkout: Checkout, session: string | undefined, summary: string, agent?: string): Promise<void>;
