import { groupBy, mapAll, unique } from '../collections.js';
import type { Commit } from '../repository/repository.js';
import { ownCommits } from './branch.js';
import { type Compared, nameKey, RewriteMatcher } from './matcher.js';
import { readPatch } from './patches.js';
import type { Context } from './types.js';

/** A commit that is no longer on the branch, and a tip that had it. */
export interface Departed {
  sha: string;
  tip: string;
}

/** Bounds on the commits compared by content: those of old tips, and the newest that the base has gained. */
const MAX_OLD_COMMITS = 1000;
const MAX_BASE_COMMITS = 200;
const MAX_COMPARED_BY_NAME = 5000;

/** Finds the commit on the branch that each departed commit became. Files are read only where nothing cheaper tells. */
export async function findRewrites(
  context: Context,
  departed: readonly Departed[],
  tips: readonly string[],
): Promise<Map<string, string>> {
  const { repository, target } = context;
  const { head } = target;
  if (departed.length === 0 || !head) return new Map();
  const own = await ownCommits(context);
  const since = await mapAll(unique(departed.map(({ tip }) => tip)), async (tip) =>
    (await repository.between([tip], head)).slice(0, MAX_COMPARED_BY_NAME),
  );
  const arrived = unique(since.flat());
  const [ownArrived, baseArrived] = [arrived.filter((sha) => own.has(sha)), arrived.filter((sha) => !own.has(sha))];
  const rewrites = await matchByName(context, departed, arrived);
  // Most rewrites stay within the branch, and the base may have gained many large changes.
  for (const candidates of [
    ownArrived.toReversed(),
    [...ownArrived.toReversed(), ...baseArrived.slice(0, MAX_BASE_COMMITS)],
  ]) {
    const open = departed.filter(({ sha }) => !rewrites.has(sha));
    if (open.length === 0) break;
    for (const [sha, now] of await matchByContent(context, open, tips, candidates, head)) rewrites.set(sha, now);
  }
  return rewrites;
}

/** Matches commits by subject and author date, which a rebase and an amend keep. Ambiguous ones are skipped. */
async function matchByName(
  { repository }: Context,
  departed: readonly Departed[],
  arrived: readonly string[],
): Promise<Map<string, string>> {
  const read = (shas: readonly string[]): Promise<Commit[]> => mapAll(shas, (sha) => repository.commit(sha));
  const [old, candidates] = await Promise.all([read(departed.map(({ sha }) => sha)), read(arrived)]);
  const byName = groupBy(candidates, nameKey);
  const matches = await mapAll(old, async (commit) => {
    const [now, another] = byName.get(nameKey(commit)) ?? [];
    return now && !another && !(await repository.reaches(commit.sha, now.sha))
      ? ([commit.sha, now.sha] as const)
      : undefined;
  });
  return new Map(matches);
}

/** Matches commits by patch. One that was squashed, edited and squashed again is followed through each old tip. */
async function matchByContent(
  context: Context,
  departed: readonly Departed[],
  tips: readonly string[],
  candidates: readonly string[],
  head: string,
): Promise<Map<string, string>> {
  const { repository } = context;
  const gone = new Map(
    await mapAll(
      unique([...tips, ...departed.map(({ tip }) => tip)]),
      async (tip) => [tip, await repository.between([head], tip)] as const,
    ),
  );
  const old = unique([...departed.map(({ sha }) => sha), ...[...gone.values()].reverse().flat()]);
  const compared = await readCompared(context, unique([...old.slice(0, MAX_OLD_COMMITS), ...candidates]), departed);
  const matcher = new RewriteMatcher(repository, compared, gone);
  const onBranch = matcher.pool(candidates, await ownCommits(context));
  const stages = tips.map((tip) => matcher.pool(gone.get(tip)?.toReversed() ?? [], new Set(gone.get(tip))));
  const follow = async (sha: string, after: number): Promise<string | undefined> => {
    const direct = await matcher.match(sha, onBranch);
    if (direct) return direct;
    for (const [at, stage] of stages.entries()) {
      const next = at > after && !stage.own.has(sha) ? await matcher.match(sha, stage) : undefined;
      if (next) return follow(next, at);
    }
    return undefined;
  };
  const rewrites = new Map<string, string>();
  for (const { sha, tip } of departed) {
    const now = await follow(sha, tips.indexOf(tip));
    if (now) rewrites.set(sha, now);
  }
  return rewrites;
}

/** Each commit with its change to the files that the departed commits touch. */
async function readCompared(
  { repository }: Context,
  shas: readonly string[],
  departed: readonly Departed[],
): Promise<Map<string, Compared>> {
  const compared = new Map(
    await mapAll(shas, async (sha): Promise<[string, Compared]> => {
      const [commit, changes, parents] = await Promise.all([
        repository.commit(sha),
        repository.changes(sha),
        repository.parents(sha),
      ]);
      return [sha, { commit, changes, isMerge: parents.length > 1, patch: new Map() }];
    }),
  );
  const paths = new Set(departed.flatMap(({ sha }) => compared.get(sha)?.changes ?? []).map(({ path }) => path));
  await mapAll([...compared.values()], async (each) => {
    const touching = each.changes.filter(({ path }) => paths.has(path));
    each.patch = await readPatch(repository, touching);
  });
  return compared;
}
