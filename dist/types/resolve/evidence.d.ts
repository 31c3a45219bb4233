import { type Citation, type Evidence } from '../report/types.js';
import { type Context, type CurrentEvidence, type Locations } from './types.js';
export declare function isSameCommit(one: Citation, other: Citation): boolean;
/** Finds the evidence tip, sets earlier snapshots aside, and picks the proof that decides. */
export declare function currentEvidence(evidence: readonly Evidence[], locations: Locations, { repository, target: real }: Context): Promise<CurrentEvidence>;
