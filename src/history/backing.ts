import { memoisedWeakly } from '../collections.js';
import type { Citation, Claim } from '../report/types.js';
import type { BackedClaim } from './types.js';

const NONE: readonly Citation[] = [];

/** Gives each claim its commits: the nearest that it cites or stands under, else one stated for the whole. */
export function backClaims(
  claims: readonly Claim[],
  { isCommit, isBackground }: Record<'isCommit' | 'isBackground', (citation: Citation) => boolean>,
  hashPerClaim: boolean,
): BackedClaim[] {
  // Many claims share one scope, which is filtered once.
  const filtered = new Map<readonly Citation[], Citation[]>();
  const nearest = (scopes: Claim['scopes']): Citation[] | undefined => {
    for (const scope of scopes) {
      if (scope.length === 0) continue;
      const commits = filtered.get(scope) ?? scope.filter(isCommit);
      filtered.set(scope, commits);
      if (commits.length > 0) return commits;
    }
    return undefined;
  };
  const citingLists = new Set(
    claims
      .filter((claim) => claim.kind === 'work' && nearest(claim.scopes.slice(0, 2))?.every(isBackground) === false)
      .map((claim) => claim.list),
  );
  return claims.map((claim): BackedClaim => {
    const own = nearest(claim.scopes);
    if (own) return { claim, commits: own, backing: 'own' };
    const mustCite = hashPerClaim || (claim.kind === 'work' && claim.list !== undefined && citingLists.has(claim.list));
    const shared = mustCite ? undefined : nearest(claim.fallbacks);
    return shared ? { claim, commits: shared, backing: 'report' } : { claim, commits: NONE, backing: 'none' };
  });
}

/** Each commit that some claim says is done, once. */
export const claimedCommits = memoisedWeakly((claims: readonly BackedClaim[]): readonly Citation[] => {
  const groups = new Set(claims.filter(({ claim }) => claim.kind !== 'absence').map(({ commits }) => commits));
  return [...new Set([...groups].flat())];
});
