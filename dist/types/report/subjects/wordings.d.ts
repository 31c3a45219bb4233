import type { Row } from '../table.js';
import type { Subject } from '../types.js';
/**
 * A sentence in lower case with a space around every word and mark. Each path is `§` and its number, each hash `#`, and
 * any other code `¤` and its number.
 */
export type Skeleton = string;
type Stated = Pick<Subject, 'kind' | 'action' | 'certainty'> & {
    text?: string;
};
export interface Wording extends Row<Skeleton, Stated> {
    /** The first group holds the name or the number, where the subject has one. */
    patterns: readonly RegExp[];
}
/** What a sentence says of the change as a whole. Every row that holds gives a subject, the plainer wording first. */
export declare const WORDINGS: {
    rows: readonly Wording[];
};
export {};
