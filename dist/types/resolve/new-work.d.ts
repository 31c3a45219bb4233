import type { Claim } from '../report/types.js';
import type { Submission } from './types.js';
/** The time after which a claim's work must have been pushed. Nothing where earlier work will do. */
export declare function awaitedSince(submission: Submission, claim: Claim): number | undefined;
