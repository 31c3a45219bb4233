import { unique } from '../git/objects.js';
import type { Survey } from '../git/survey.js';
import { Matcher } from './matcher.js';
import { loadPatches } from './patches.js';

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
    arrived: unique(
      unique(departed.map(({ tip }) => tip)).flatMap((tip) =>
        survey.history.between([tip], head).slice(0, MOST_COMPARED_BY_NAME),
      ),
    ),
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
  const onBranch = matcher.pool(
    [...arrived.filter((sha) => isOwn.has(sha)).reverse(), ...arrived.filter((sha) => !isOwn.has(sha))],
    isOwn,
  );
  const stages = tips.map((tip) => matcher.pool(gone.get(tip)?.toReversed() ?? [], new Set(gone.get(tip))));

  const follow = (sha: string, after: number): string | undefined => {
    const direct = matcher.match(sha, onBranch);
    if (direct) return direct;
    for (const [at, stage] of stages.entries()) {
      const next = at > after && !stage.own.has(sha) ? matcher.match(sha, stage) : undefined;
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
