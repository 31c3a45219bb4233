import { memoised } from '../../memoised.js';
import { type BackedClaim, type Case, onBranch } from '../../resolve/types.js';
import { pathFinder } from '../../text/path.js';

interface NamedPath {
  backed: BackedClaim;
  path: string;
  /** Whether the branch touches it, or had it then where there is no base to compare with. */
  isOnBranch: boolean;
}

/** The paths that claims say were changed and that their own commits do not touch. */
export function* untouchedPaths({ claims, facts, locations, timing, ownThen }: Case): Generator<NamedPath> {
  const naming = claims.filter(({ claim }) => claim.kind === 'work' && claim.paths.length > 0);
  if (naming.length === 0 || !facts.head) return;
  const pathsOf = (shas: readonly (string | undefined)[]): string[] =>
    [...new Set(shas)].flatMap((sha) => facts.changes.get(sha ?? '') ?? []).map(({ path }) => path);
  const ownWork = [...facts.own, ...ownThen].filter((sha) => facts.history.parentsOf(sha).length < 2);
  const isOnBranch = pathFinder(
    facts.base ? pathsOf(ownWork) : (facts.files.get(timing.tipThen ?? '') ?? []),
    facts.slugs,
  );
  // A commit that is not on the branch is another rule's finding, and says nothing about files.
  const finderOf = memoised((commits: BackedClaim['commits']) => {
    const located = commits.map((citation) => locations.get(citation));
    return located.every(onBranch)
      ? pathFinder(pathsOf(located.flatMap((location) => [location?.sha, onBranch(location)])), facts.slugs)
      : undefined;
  });
  for (const backed of naming) {
    const isTouched = finderOf(backed.commits);
    for (const path of isTouched ? new Set(backed.claim.paths) : []) {
      const isBranchName = [facts.branch, facts.base?.name].some((name) =>
        `/${path}`.replace(/\/$/, '').endsWith(`/${name}`),
      );
      if (!isBranchName && !facts.isHandoffPath(path) && !isTouched?.(path).length)
        yield { backed, path, isOnBranch: isOnBranch(path).length > 0 };
    }
  }
}
