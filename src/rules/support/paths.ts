import { defined, mapAll, memoisedWeakly, once, unique } from '../../collections.js';
import { baseAt, ownCommits, withoutMerges } from '../../resolve/branch.js';
import { type BackedClaim, onBranch, type ResolvedReport } from '../../resolve/types.js';
import { pathFinder } from '../../text/path.js';

interface NamedPath {
  backed: BackedClaim;
  path: string;
  /** Whether the branch touches it, or had it then where there is no base to compare with. */
  isOnBranch: boolean;
}

/** The paths that claims say were changed and that their own commits do not touch. */
export const untouchedPaths = memoisedWeakly(async (report: ResolvedReport): Promise<NamedPath[]> => {
  const { claims, target, repository, locations, timing, evidence } = report;
  const naming = claims.filter(({ claim }) => claim.kind === 'work' && claim.paths.length > 0);
  if (naming.length === 0 || !target.head) return [];
  const finderOf = async (shas: readonly string[]): Promise<ReturnType<typeof pathFinder>> => {
    const changes = await mapAll(unique(shas), (sha) => repository.changes(sha));
    return pathFinder(
      changes.flat().map(({ path }) => path),
      target.slugs,
    );
  };
  // A commit that is not on the branch is another rule's finding, and says nothing about files.
  const finders = new Map(
    await mapAll(unique(naming.map(({ commits }) => commits)), async (commits) => {
      const located = commits.map((citation) => locations.get(citation));
      const shas = defined(located.flatMap((location) => [location?.sha, onBranch(location)]));
      return located.every(onBranch) ? ([commits, await finderOf(shas)] as const) : undefined;
    }),
  );
  const today = once(async () =>
    target.base
      ? finderOf(await withoutMerges(report, await ownCommits(report)))
      : pathFinder([...(timing.tipThen ? await repository.files(timing.tipThen) : new Map()).keys()], target.slugs),
  );
  const then = once(async () => {
    const base = await baseAt(report, timing.writtenAt);
    const tip = (evidence.tip && locations.get(evidence.tip)?.sha) ?? timing.tipThen;
    return finderOf(
      target.pull && base && tip ? await withoutMerges(report, await repository.between([base], tip)) : [],
    );
  });
  const found: NamedPath[] = [];
  for (const backed of naming) {
    const isTouched = finders.get(backed.commits);
    for (const path of isTouched ? new Set(backed.claim.paths) : []) {
      const isBranchName = [target.branch, target.base?.name].some((name) =>
        `/${path}`.replace(/\/$/, '').endsWith(`/${name}`),
      );
      if (isBranchName || target.isHandoffPath(path) || isTouched?.(path).length) continue;
      const isOnBranch = (await today())(path).length > 0 || (await then())(path).length > 0;
      found.push({ backed, path, isOnBranch });
    }
  }
  return found;
});
