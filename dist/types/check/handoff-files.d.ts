import type { Config } from '../config/config.js';
import { type Checkout } from '../git/checkout.js';
/** The checkout's handoff files, by their paths from its root. */
export declare function handoffPaths(checkout: Checkout, isHandoff: (path: string) => boolean): Promise<string[]>;
/** The first entry of `handoffs` that is a plain path, else `HANDOFF.md`. */
export declare function handoffFile({ handoffs }: Config, branch?: string): string;
