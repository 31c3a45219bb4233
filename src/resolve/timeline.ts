import type { History } from '../git/history.js';

/** One update of a branch, as GitHub recorded it. Times are in milliseconds. */
export interface Push {
  at: number;
  /** Absent where it created the branch. */
  before?: string;
  after: string;
  isForced: boolean;
}

/** A commit that was the branch's tip. It became so between `from` and `by`, which differ where the log has a gap. */
export interface Tenure {
  sha: string;
  from: number;
  by: number;
}

/** A report may be this much older than the push that overtook it, or this much ahead of the push that it announces. */
export const GRACE_MS = 2 * 60_000;

export class Timeline {
  readonly tenures: Tenure[] = [];

  /**
   * `pushes` is oldest first. A log that lags behind `head`, skips a push or begins after `existedAt` leaves a gap, in
   * which any commit may have been the tip.
   */
  constructor(pushes: readonly Push[], head: string, existedAt: number) {
    let last = Number.NEGATIVE_INFINITY;
    for (const { at, before, after } of pushes) {
      if (before && before !== this.tenures.at(-1)?.sha) this.tenures.push({ sha: before, from: last, by: at });
      this.tenures.push({ sha: after, from: this.tenures.length === 0 && at > existedAt ? last : at, by: at });
      last = at;
    }
    if (this.tenures.at(-1)?.sha !== head) this.tenures.push({ sha: head, from: last, by: Number.POSITIVE_INFINITY });
  }

  /** The tenures that may overlap a stretch of time, and whether each certainly does. */
  during(from: number, to: number): (Tenure & { isCertain: boolean })[] {
    return this.tenures.flatMap((tenure, at) => {
      const next = this.tenures[at + 1];
      const overlaps = tenure.from <= to && (next === undefined || next.by >= from);
      return overlaps ? [{ ...tenure, isCertain: next === undefined || next.from >= from }] : [];
    });
  }

  /** The last tip known to have been pushed by then. */
  at(time: number): Tenure | undefined {
    return this.tenures.findLast((tenure) => tenure.by <= time) ?? this.tenures[0];
  }

  /** The push that first brought a commit to the branch. */
  arrivalOf(sha: string, history: History): Tenure | undefined {
    return this.tenures.find((tenure) => tenure.sha === sha || history.knowsToReach(tenure.sha, sha));
  }

  everHad(sha: string): boolean {
    return this.tenures.some((tenure) => tenure.sha === sha);
  }
}

export const isExact = (tenure: Tenure): boolean => tenure.from === tenure.by;
