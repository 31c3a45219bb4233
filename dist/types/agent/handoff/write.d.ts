import type { Checkout } from '../../git/checkout.js';
import type { Answer } from '../answer.js';
import { type DraftOptions } from './draft.js';
export interface HandoffOptions extends DraftOptions {
    remote?: string;
    branch?: string;
    /** Drops the last handoff's items. */
    fresh?: boolean;
    /** Writes it even where HEAD is not on the remote. */
    unpushed?: boolean;
}
export declare function writeHandoff(checkout: Checkout, options: HandoffOptions): Promise<Answer>;
