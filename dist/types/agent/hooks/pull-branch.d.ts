import { type LiveBranch } from '../../git/branch.js';
import { type Checkout } from '../../git/checkout.js';
import type { Draft } from './posts.js';
/** The branch of the pull request that a post is for, and whether git could tell. */
export declare function branchOfPost(draft: Draft): Promise<{
    live: LiveBranch;
    isSure: boolean;
}>;
/** Git does not know a pull request's base. These are the branches that this one is stacked on, newest first. */
export declare function otherBases(checkout: Checkout, live: LiveBranch): Promise<LiveBranch[]>;
