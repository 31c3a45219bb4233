import type { Checkout } from '../../git/checkout.js';
/** Whether a message says that the checkout holds no uncommitted work, and makes no exception. */
export declare function saysAllCommitted(prose: readonly string[]): boolean;
/** Why that is false, if it is. Untracked files are often nobody's work, so they do not count. */
export declare function objectionToAllCommitted({ git }: Checkout): Promise<string | undefined>;
