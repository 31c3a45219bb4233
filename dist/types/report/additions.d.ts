import type { Claim, Report } from './types.js';
/** The claims of a report that an older revision did not make, in any words: those with a new hash, subject or clause. */
export declare function addedClaims(current: Report, older: Report): Set<Claim>;
export declare const addsTo: (current: Report, older: Report) => boolean;
/** Whether an older revision is where the report dates from. Test results and scopes date only one that has nothing else. */
export declare function wasSaidIn(current: Report, older: Report): boolean;
