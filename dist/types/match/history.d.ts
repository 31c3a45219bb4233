import { Change } from '../change/change.js';
import type { Subject } from '../report/types.js';
import type { ClaimContext, Facts, Match } from './types.js';
/**
 * Whether the branch did it, though its net change has no trace: the base has since taken the file, or one commit
 * undid another. A description speaks of what merges, so there only a removal may be of the branch's own earlier work.
 */
export declare function isInHistory(subject: Subject, change: Change, { report }: ClaimContext): Promise<boolean>;
/** A contradiction, where later commits undid a claim that held: before the report was written or, for a description, since. */
export declare function undoneBy(subject: Subject, held: Match, against: (facts: Facts) => Promise<Match>, isOwn: boolean, { report }: ClaimContext): Promise<Match | undefined>;
