import { unique } from '../git/objects.js';
import type { Survey } from '../git/survey.js';
import { contains, isSamePatch, loadPatches, type Patch, restrictTo, sum } from './patches.js';

/** A commit that is no longer on the branch, and a tip that had it. */
export interface Departed {
  sha: string;
  tip: string;
}

/** Bounds on the commits compared by content: those of old tips, and the newest that the base has gained. */
const MOST_OLD_COMMITS = 1000;
const MOST_BASE_COMMITS = 200;
const MOST_COMPARED_BY_NAME = 5000;

/**
 * Finds the commit on the branch that each departed commit became. A change that was squashed, edited and squashed
 * again matches nothing today, so it is followed through the tips in between.
 */
export async function findRewrites(
  survey: Survey,
  departed: readonly Departed[],
  tips: readonly string[],
  head: string,
  own: readonly string[],
): Promise<Map<string, string>> {
  if (departed.length === 0) return new Map();
  const { gone, arrived } = await survey.decide(() => ({
    gone: new Map(
      unique([...tips, ...departed.map(({ tip }) => tip)]).map((tip) => [tip, survey.history.between([head], tip)]),
    ),
    arrived: unique(departed.flatMap(({ sha }) => survey.history.between([sha], head).slice(0, MOST_COMPARED_BY_NAME))),
  }));
  const isOwn = new Set(own);
  const old = unique([...departed.map(({ sha }) => sha), ...[...gone.values()].reverse().flat()]);
  const compared = [
    ...old.slice(0, MOST_OLD_COMMITS),
    ...arrived.filter((sha) => isOwn.has(sha)),
    ...arrived.filter((sha) => !isOwn.has(sha)).slice(0, MOST_BASE_COMMITS),
  ];
  await survey.loadCommits([...old, ...arrived]);
  await survey.loadChanges(compared);
  const paths = new Set(departed.flatMap(({ sha }) => survey.changes.get(sha) ?? []).map(({ path }) => path));
  const matcher = new Matcher(survey, await loadPatches(survey, compared, paths), gone);
  const onBranch = [...arrived.filter((sha) => isOwn.has(sha)).reverse(), ...arrived.filter((sha) => !isOwn.has(sha))];

  const follow = (sha: string, after: number): string | undefined => {
    const direct = matcher.match(sha, onBranch, isOwn);
    if (direct) return direct;
    for (const [at, tip] of tips.entries()) {
      const commits = gone.get(tip) ?? [];
      const next =
        at > after && !commits.includes(sha) ? matcher.match(sha, commits.toReversed(), new Set(commits)) : undefined;
      if (next) return follow(next, at);
    }
    return undefined;
  };
  const rewrites = new Map<string, string>();
  for (const { sha, tip } of departed) {
    const now = follow(sha, tips.indexOf(tip));
    if (now) rewrites.set(sha, now);
  }
  return rewrites;
}

class Matcher {
  constructor(
    private readonly survey: Survey,
    private readonly patches: ReadonlyMap<string, Patch>,
    private readonly gone: ReadonlyMap<string, readonly string[]>,
  ) {}

  match(sha: string, among: readonly string[], own: ReadonlySet<string>): string | undefined {
    const { history, commits } = this.survey;
    const candidates = among.filter((other) => !history.reaches(sha, other));
    const patch = this.patches.get(sha) ?? new Map();
    const commit = commits.get(sha);
    const samePatch = candidates.filter(
      (other) => this.sameFiles(sha, other) && isSamePatch(patch, this.patches.get(other) ?? new Map()),
    );
    const sameName = candidates.filter(
      (other) =>
        commits.get(other)?.subject === commit?.subject && commits.get(other)?.authoredAt === commit?.authoredAt,
    );
    return (
      samePatch.find((other) => sameName.includes(other)) ??
      samePatch[0] ??
      sameName[0] ??
      this.squashOf(sha, candidates, own)
    );
  }

  private sameFiles(one: string, other: string): boolean {
    return this.survey.changes.get(one)?.length === this.survey.changes.get(other)?.length;
  }

  private squashOf(sha: string, candidates: readonly string[], own: ReadonlySet<string>): string | undefined {
    const paths = new Set(this.survey.changes.get(sha)?.map(({ path }) => path));
    const isPlain = (each: string): boolean => this.survey.history.parentsOf(each).length < 2;
    const touching = candidates.filter((other) => isPlain(other) && this.touches(other, paths));
    const ownTouching = touching.filter((other) => own.has(other));
    const whole = sum(ownTouching.map((other) => this.patches.get(other)));
    const holderOf = (patch: Patch): string | undefined =>
      touching.find((other) => contains(this.patches.get(other) ?? new Map(), patch)) ??
      (contains(whole, patch) ? ownTouching.at(-1) : undefined);
    const direct = isPlain(sha) ? holderOf(this.patches.get(sha) ?? new Map()) : undefined;
    if (direct) return direct;

    for (const commits of this.gone.values()) {
      if (!commits.includes(sha)) continue;
      // Later commits may have overwritten its lines before the squash. What they left in its files stands for it.
      const later = commits
        .filter((other) => other !== sha && isPlain(other) && this.survey.history.reaches(other, sha))
        .reverse();
      let net = isPlain(sha) ? (this.patches.get(sha) ?? new Map()) : new Map();
      for (const other of later.filter((each) => this.touches(each, paths))) {
        net = sum([net, restrictTo(this.patches.get(other) ?? new Map(), paths)]);
        const holder = this.isOverwritten(sha, net) ? holderOf(net) : undefined;
        if (holder) return holder;
      }
      // An empty commit, a merge, or work that was undone leaves nothing to find. It went where its neighbours went.
      if (net.size === 0) {
        const touched = new Set(
          commits
            .filter(isPlain)
            .flatMap((other) => this.survey.changes.get(other) ?? [])
            .map(({ path }) => path),
        );
        const holder = candidates.find((other) => own.has(other) && this.touches(other, touched));
        if (holder) return holder;
      }
    }
    return undefined;
  }

  private touches(sha: string, paths: ReadonlySet<string>): boolean {
    return this.survey.changes.get(sha)?.some(({ path }) => paths.has(path)) ?? false;
  }

  private isOverwritten(sha: string, net: Patch): boolean {
    return [...(this.patches.get(sha) ?? [])].some(([key, amount]) => (net.get(key) ?? 0) * amount <= 0);
  }
}
