import type { Change } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import type { Claim } from '../../report/types.js';
import { type Named } from './shortfall-features.js';
/** How a description fits the change as a whole. */
export interface Fit {
    change: Change;
    /** `doubted` is too weak to report, and still keeps a name that happens to fit from getting a tick. */
    unrelated?: 'likely' | 'doubted';
    /** The names that no changed file has, each with its line. */
    foreign: readonly {
        text: string;
        line?: number;
    }[];
    /** Where the change seems to lack a part of the work, the names that its code does not have. */
    lacking?: readonly Named[];
}
export declare function scoreFit(terms: Terms, claims: readonly Claim[], change: Change): Fit;
