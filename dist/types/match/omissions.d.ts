import type { Change, ChangedFile } from '../change/change.js';
import { type Notable } from '../change/notable.js';
import { type Terms } from '../report/terms.js';
import type { Report } from '../report/types.js';
/** A change that no report accounts for. `other` is a source file that has nothing to do with the rest. */
export interface Omission extends Omit<Notable, 'kind'> {
    kind: Notable['kind'] | 'other';
    /** It is in a path that must be mentioned. */
    isRequired?: boolean;
    /** The reports' words may be about it after all. */
    mayBeMentioned?: boolean;
}
export declare function asOther(file: ChangedFile, remark?: string): Omission;
/** What the change holds and the reports, taken together, do not speak of. */
export declare function omissionsOf(terms: Terms, change: Change, unnamed: readonly ChangedFile[]): Promise<Omission[]>;
/** Those of the files whose path or name is in no sentence that tells of done work. */
export declare function unnamedAmong(files: readonly ChangedFile[], reports: readonly Report[], change: Change): ChangedFile[];
