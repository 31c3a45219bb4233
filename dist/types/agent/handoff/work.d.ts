import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { Commit } from '../../repository/repository.js';
/** The branch's commits that change more than handoffs, newest first. */
export declare function workOnBranch(checkout: Checkout, branch: LiveBranch & {
    tip: string;
}, isHandoff: (path: string) => boolean): Promise<Commit[]>;
