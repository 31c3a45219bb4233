import type { Citation } from '../../report/types.js';
import type { Location, ResolvedReport } from '../../resolve/types.js';
type Elsewhere = Location & {
    state: 'elsewhere';
};
/** Whether prose puts a commit on the branch or pull request that has it, beside other work that is on this branch. */
export declare function isTruthfullyPlaced(report: ResolvedReport, citation: Citation, { sha, ref, allRefs }: Elsewhere): Promise<boolean>;
export {};
