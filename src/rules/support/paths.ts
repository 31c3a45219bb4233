import { type BackedClaim, type Case, onBranch } from '../../resolve/types.js';
import { isPathOf } from '../../text/path.js';

export interface NamedPath extends BackedClaim {
  path: string;
  /** Whether the branch touches it, or had it then where there is no base to compare with. */
  isOnBranch: boolean;
}

/** The paths that claims say were changed and that their own commits do not touch. */
export function* untouchedPaths({ claims, facts, locations, timing, ownThen }: Case): Generator<NamedPath> {
  const pathsOf = (shas: readonly (string | undefined)[]): string[] => [
    ...new Set(shas.flatMap((sha) => facts.changes.get(sha ?? '') ?? []).map(({ path }) => path)),
  ];
  let ofBranch: readonly string[] | undefined;
  for (const backed of claims) {
    if (backed.claim.kind !== 'work' || backed.claim.paths.length === 0) continue;
    const located = backed.commits.map((citation) => locations.get(citation));
    // A commit that is not on the branch is another rule's finding, and says nothing about files.
    if (!located.every(onBranch) || !facts.head) continue;
    const touched = pathsOf(located.flatMap((location) => [location?.sha, onBranch(location)]));
    ofBranch ??= facts.base
      ? pathsOf([...facts.own, ...ownThen].filter((sha) => facts.history.parentsOf(sha).length < 2))
      : (facts.files.get(timing.tipThen ?? '') ?? []);
    for (const path of new Set(backed.claim.paths)) {
      const isBranchName = [facts.branch, facts.base?.name].some(
        (name) => name !== undefined && isPathOf(name, path.replace(/\/$/, '')),
      );
      if (isBranchName || facts.isHandoffPath(path) || touched.some((actual) => isPathOf(path, actual, facts.slugs)))
        continue;
      yield {
        ...backed,
        path,
        isOnBranch: ofBranch.some((actual) => isPathOf(path.toLowerCase(), actual.toLowerCase(), facts.slugs)),
      };
    }
  }
}
