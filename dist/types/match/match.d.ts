import { type Claim, type Subject } from '../report/types.js';
import { type BackedClaim, type ResolvedReport } from '../resolve/types.js';
import { type Match } from './types.js';
export interface Matched {
    claim: Claim;
    commits: BackedClaim['commits'];
    subject: Subject;
    match: Match;
}
/** Holds every subject of a report against the change, once for all the rules that ask. */
export declare const matchReport: (key: ResolvedReport) => Promise<ReadonlyMap<Claim, Matched[]>>;
