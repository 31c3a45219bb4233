import type { Checkout } from '../../git/checkout.js';
import { type Verdict } from '../../judge/result.js';
export interface Resumption {
    verdict: Verdict;
    /** The verdict and the warnings come first, since a client may cut the text short. */
    text: string;
    /** Whether there is a handoff, a note or a turn to tell of. */
    hasNews: boolean;
}
/** The handoff, verified, with everything that happened after it. It is shown even where it cannot be verified. */
export declare function resume(checkout: Checkout, options?: {
    remote?: string;
    branch?: string;
}): Promise<Resumption>;
