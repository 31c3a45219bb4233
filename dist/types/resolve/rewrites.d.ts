import type { Context } from './types.js';
/** A commit that is no longer on the branch, and a tip that had it. */
export interface Departed {
    sha: string;
    tip: string;
}
/** Finds the commit on the branch that each departed commit became. Files are read only where nothing cheaper tells. */
export declare function findRewrites(context: Context, departed: readonly Departed[], tips: readonly string[]): Promise<Map<string, string>>;
