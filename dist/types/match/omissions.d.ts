import type { Change } from '../change/change.js';
import { type Notable } from '../change/notable.js';
import type { Terms } from '../report/terms.js';
/** A change that no report accounts for. `other` is a source file that has nothing to do with the rest. */
export interface Omission extends Omit<Notable, 'kind'> {
    kind: Notable['kind'] | 'other';
    /** It is in a path that must be mentioned. */
    isRequired?: boolean;
    /** The reports' words may be about it after all. */
    isHinted?: boolean;
}
/** What the change holds and the reports, taken together, do not speak of. */
export declare function omissionsOf(terms: Terms, change: Change, mustMention: (path: string) => boolean): Promise<Omission[]>;
