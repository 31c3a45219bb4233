import type { Repository } from '../repository/repository.js';
/** One update of a branch, as the forge recorded it. Times are in milliseconds. */
export interface Push {
    at: number;
    /** Absent where it created the branch. */
    before?: string;
    after: string;
    /** Absent where the forge does not say. */
    isForced?: boolean;
}
/** A commit that was the branch's tip. It became so between `from` and `by`, which differ where the log has a gap. */
export interface PastTip {
    sha: string;
    from: number;
    by: number;
}
/** A report may be this much older than the push that overtook it, or this much ahead of the push that it announces. */
export declare const GRACE_MS: number;
export declare class Timeline {
    readonly tips: PastTip[];
    /**
     * `pushes` is oldest first. A log that lags behind `head`, skips a push or begins after `existedAt` leaves a gap, in
     * which any commit may have been the tip.
     */
    constructor(pushes: readonly Push[], head: string, existedAt: number);
    /** The tips that may overlap a stretch of time, and whether each certainly does. */
    during(from: number, to: number): (PastTip & {
        isCertain: boolean;
    })[];
    /** The last tip known to have been pushed by then. */
    at(time: number): PastTip | undefined;
    /** The push that first brought a commit to the branch. */
    arrivalOf(sha: string, repository: Repository): Promise<PastTip | undefined>;
    everHad(sha: string): boolean;
}
export declare const isExact: (tip: PastTip) => boolean;
