import type { Checkout } from './checkout.js';
import type { CheckoutRemote } from './remotes.js';
/** A checkout's branch as the remote has it now. */
export interface LiveBranch {
    remote: CheckoutRemote;
    name: string;
    /** Absent where it was never pushed. */
    tip?: string;
    /** The remote's default branch, unless this is it. */
    base?: {
        name: string;
        sha: string;
    };
    /** The remote that has the base. In a fork it is another. */
    source: CheckoutRemote;
}
export declare function askRemote(checkout: Checkout, asked?: {
    remote?: string;
    branch?: string;
    base?: string;
}): Promise<LiveBranch>;
/** The remote's default branch, from the checkout's records where they tell, so that a hook need not wait for the network. */
export declare function defaultBranchOf(checkout: Checkout): Promise<string | undefined>;
