import type { Change, ChangedFile } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
/** The source files that belong neither to what the reports say nor to the other changed files. */
export declare const strayFiles: (terms: Terms, change: Change) => ChangedFile[];
