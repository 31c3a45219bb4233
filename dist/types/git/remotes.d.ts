import type { Checkout } from './checkout.js';
export interface CheckoutRemote {
    name: string;
    url: string;
    /** What to give git: its name or, where it is pushed to at another address, that address. */
    address: string;
    /** The branch's upstream there, if it has one. */
    upstream?: string;
    /** It is the repository that a fork is of. */
    isSource?: boolean;
}
/**
 * Where a branch may have been pushed, likeliest first: the remote that was asked for, else the one that the branch
 * pushes to, else `origin`, else the only one. A fork adds `origin` and `upstream`.
 */
export declare function remotesFor(checkout: Checkout, asked?: string): [CheckoutRemote, ...CheckoutRemote[]];
/** How a command in a report names a remote. An address may hold a credential. */
export declare const addressOf: ({ address }: CheckoutRemote) => string;
