import { type Certainty } from '../../report/types.js';
import type { ResolvedReport } from '../../resolve/types.js';
/** The first claim that needs evidence. A test result alone does not. */
export declare const firstClaimLine: ({ claims }: ResolvedReport) => number | undefined;
/** A handoff that may only tell of the state of things is not blocked for a lack of proof. */
export declare const certaintyOfClaims: ({ claims, handoff }: ResolvedReport) => Certainty;
/** The line that `pushproof prove` prints above its evidence. */
export declare const isProofLine: (text: string) => boolean;
