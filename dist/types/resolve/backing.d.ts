import type { Citation, Claim } from '../report/types.js';
import type { BackedClaim } from './types.js';
/** Gives each claim its commits: the nearest that it cites or stands under, else one stated for the whole. */
export declare function backClaims(claims: readonly Claim[], { isCommit, isBackground }: Record<'isCommit' | 'isBackground', (citation: Citation) => boolean>, hashPerClaim: boolean): BackedClaim[];
/** Each commit that some claim says is done, once. */
export declare const claimedCommits: (key: readonly BackedClaim[]) => readonly Citation[];
