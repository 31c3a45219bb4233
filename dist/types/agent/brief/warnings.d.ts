import type { Checkout } from '../../git/checkout.js';
export interface BriefWarning {
    name: 'exit-criterion' | 'dependency';
    message: string;
}
/** What may leave a subagent guessing. With no checkout, nothing can be looked up. */
export declare function briefWarnings(brief: string, checkout: Checkout | undefined): Promise<BriefWarning[]>;
