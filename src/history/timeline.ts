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
export const GRACE_MS = 2 * 60_000;

export class Timeline {
  readonly tips: PastTip[] = [];

  /**
   * `pushes` is oldest first. A log that lags behind `head`, skips a push or begins after `existedAt` leaves a gap, in
   * which any commit may have been the tip.
   */
  constructor(pushes: readonly Push[], head: string, existedAt: number) {
    let last = Number.NEGATIVE_INFINITY;
    for (const { at, before, after } of pushes) {
      if (before && before !== this.tips.at(-1)?.sha) this.tips.push({ sha: before, from: last, by: at });
      this.tips.push({ sha: after, from: this.tips.length === 0 && at > existedAt ? last : at, by: at });
      last = at;
    }
    if (this.tips.at(-1)?.sha !== head) this.tips.push({ sha: head, from: last, by: Number.POSITIVE_INFINITY });
  }

  /** The tips that may overlap a stretch of time, and whether each certainly does. */
  during(from: number, to: number): (PastTip & { isCertain: boolean })[] {
    return this.tips.flatMap((tip, at) => {
      const next = this.tips[at + 1];
      const overlaps = tip.from <= to && (next === undefined || next.by >= from);
      return overlaps ? [{ ...tip, isCertain: next === undefined || next.from >= from }] : [];
    });
  }

  /** The last tip known to have been pushed by then. */
  at(time: number): PastTip | undefined {
    return this.tips.findLast((tip) => tip.by <= time) ?? this.tips[0];
  }

  /** The push that first brought a commit to the branch. */
  async arrivalOf(sha: string, repository: Repository): Promise<PastTip | undefined> {
    for (const tip of this.tips) if (tip.sha === sha || (await repository.reaches(tip.sha, sha))) return tip;
    return undefined;
  }

  everHad(sha: string): boolean {
    return this.tips.some((tip) => tip.sha === sha);
  }
}

export const isExact = (tip: PastTip): boolean => tip.from === tip.by;
