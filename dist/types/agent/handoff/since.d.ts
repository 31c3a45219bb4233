import type { Checkout } from '../../git/checkout.js';
import type { Result } from '../../judge/result.js';
/** The commits and files between a checkpoint and this checkout. */
export declare function changesSince(checkout: Checkout, checkpoint: string | undefined): Promise<{
    commits: string[];
    lines: string[];
}>;
/** A checkout resets a file's time, so a note also counts by the commit at which it was taken. */
export declare function notesSince(checkout: Checkout, commits: readonly string[], writtenAt: number): string[];
export declare function behindRemote({ git }: Checkout, { head, branch }: Result): Promise<string[]>;
export declare function lastTurnDifferences(checkout: Checkout): string[];
