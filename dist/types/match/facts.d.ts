import type { Change } from '../change/change.js';
import type { Citation, Report } from '../report/types.js';
import { type Context, type ResolvedReport } from '../resolve/types.js';
import type { Facts } from './types.js';
export declare const factsOf: (context: Context, change: Change, tip: string) => Facts;
/** The changes that a report's claims are held against. Each is read when a claim first needs it. */
export declare const changesOf: (key: ResolvedReport) => {
    ofCommits: (key: readonly Citation[]) => Promise<Facts>;
    earlier: () => Promise<Facts | undefined>;
    /** The branch when the report was written. Where the base has long had the work, the report's commits. */
    branch: () => Promise<Facts>;
    /** The branch now, if it has moved since. */
    head: () => Promise<Facts | undefined>;
    /** What was pushed between the request that it answers and the report, where the push history tells. */
    sinceRequest: () => Promise<Facts | undefined>;
    /** Each commit of the branch by itself. */
    commits: () => Promise<string[]>;
    /** Whether all the work that it could mean is in the branch's change. A handoff also tells of older work. */
    isComplete: () => Promise<boolean>;
};
/** A description speaks of the whole change. Any other report may speak of a part. */
export declare const isDescription: ({ source }: ResolvedReport) => boolean;
/** A description, or a file that is given as one. */
export declare const isWholeReport: (report: ResolvedReport) => boolean;
/** "Synced with `origin/main`" names nothing in the change. */
export declare const isBranchName: (text: string, { target }: Context) => boolean;
/** The branch that the nearest heading of a handoff, or a field under it, names. The title's is the handoff's own. */
export declare function branchOfSection({ prose }: Report, line: number): string | undefined;
