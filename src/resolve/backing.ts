import type { Citation, Claim } from '../report/types.js';
import { type BackedClaim, type Case, type Draft, type Location, onBranch } from './types.js';

/** Gives each claim its commits: the nearest that it cites or stands under, else one stated for the whole. */
export function backClaims(
  claims: readonly Claim[],
  locations: ReadonlyMap<Citation, Location>,
  hashPerClaim: boolean,
): BackedClaim[] {
  // Many claims share one scope, which is filtered once.
  const filtered = new Map<readonly Citation[], Citation[]>();
  const nearest = (scopes: Claim['scopes']): Citation[] | undefined => {
    for (const scope of scopes) {
      if (scope.length === 0) continue;
      const commits = filtered.get(scope) ?? scope.filter((citation) => locations.has(citation));
      filtered.set(scope, commits);
      if (commits.length > 0) return commits;
    }
    return undefined;
  };
  const citingLists = new Set(
    claims.filter((claim) => claim.kind === 'work' && nearest(claim.scopes.slice(0, 2))).map((claim) => claim.list),
  );
  return claims.map((claim): BackedClaim => {
    const own = nearest(claim.scopes);
    if (own) return { claim, commits: own, backing: 'own' };
    const mustCite = hashPerClaim || (claim.kind === 'work' && claim.list !== undefined && citingLists.has(claim.list));
    const shared = mustCite ? undefined : nearest(claim.fallbacks);
    return shared ? { claim, commits: shared, backing: 'report' } : { claim, commits: [], backing: 'none' };
  });
}

/** Each commit that some claim says is done, once. */
export function claimedCommits(claims: readonly BackedClaim[]): Citation[] {
  const groups = new Set(claims.filter(({ claim }) => claim.kind !== 'absence').map(({ commits }) => commits));
  return [...new Set([...groups].flat())];
}

/** The commits on which a claim says that tests pass: its own, else the evidence tip. */
export function testedCommits(
  { locations, testimony }: Pick<Case, 'locations' | 'testimony'>,
  { commits, backing }: BackedClaim,
): string[] {
  const citations = backing === 'own' ? commits.slice(-1) : testimony.tip ? [testimony.tip] : [];
  return citations.flatMap((citation) => locations.get(citation)?.sha ?? []);
}

/** The remote's hashes for what some claims cite, before and after any rewrite. */
export const claimedShas = (draft: Draft, claims = draft.claims): string[] =>
  claimedCommits(claims).flatMap((citation) => {
    const location = draft.locations.get(citation);
    return [onBranch(location), location?.state === 'local-only' ? undefined : location?.sha].filter(
      (sha) => sha !== undefined,
    );
  });
