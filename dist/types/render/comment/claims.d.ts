import type { Result, Support } from '../../judge/result.js';
/** A line for each claim that still stands, apart from those whose fault is `told` already. */
export declare function claimLines(result: Result, told: ReadonlySet<string>): Record<Support, string[]>;
