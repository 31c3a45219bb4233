import { defined, filterAll, mapAll, once, someOf, unique } from '../collections.js';
import { isMixed } from '../report/citations/token.js';
import { type Citation, citationsOf, type Report } from '../report/types.js';
import type { SearchableRepository } from '../repository/repository.js';
import { ownCommits } from './branch.js';
import { dataAmong } from './data-hashes.js';
import { mergedPulls, PULL_REF, type Pull, pullsHolding } from './merged-pulls.js';
import { type Departed, findRewrites } from './rewrites.js';
import type { Context, Location, Target } from './types.js';

export interface SearchContext extends Context {
  repository: SearchableRepository;
}

type Refs = ReadonlyMap<string, string>;

export const digitsOf = (citation: Citation): string => citation.cited.toLowerCase();

function isForeign({ repository }: Citation, { slugs }: Pick<Target, 'slugs'>): boolean {
  const name = repository?.toLowerCase();
  return name !== undefined && !slugs.some((slug) => slug === name || slug.endsWith(`/${name}`));
}

/** Whether the report clearly cites the token as a commit of this repository. */
export const isCitedAsCommit = (citation: Citation, target: Target): boolean =>
  citation.certainty === 'sure' && !isForeign(citation, target);

/** Whether a token in a claim looks like a hash, though the words around it suggest something else. */
export function isPossibleCommit(citation: Citation, target: Target): boolean {
  const { isInClaim, certainty, cited, isLinked } = citation;
  const mayBeHash = certainty !== 'unlikely' && isMixed({ digits: cited });
  return isInClaim === true && mayBeHash && !isLinked && !isCitedAsCommit(citation, target);
}

/**
 * Gives one state to each distinct run of digits, and none to one that is only data in the change. The count of git
 * processes does not depend on how many there are.
 */
export async function locate(context: SearchContext, reports: readonly Report[]): Promise<Map<string, Location>> {
  const { repository, target } = context;
  const citations = reports.flatMap((report) => report.citations);
  const all = unique(citations.map(digitsOf));
  const own = await ownCommits(context);
  const isOnBranch = async (sha: string): Promise<boolean> =>
    target.head !== undefined && repository.reaches(target.head, sha);
  // The nearest commits win, so that an ancient namesake cannot make the answer depend on how much was fetched.
  const candidatesOf = async (digits: string): Promise<string[]> => {
    const found = repository.find(digits);
    const tiers = found.length > 1 ? [found.filter((sha) => own.has(sha)), await filterAll(found, isOnBranch)] : [];
    return tiers.find((tier) => tier.length > 0) ?? found;
  };
  const needsSearch = async (digits: string): Promise<boolean> => {
    const found = await candidatesOf(digits);
    return found.length === 0 || (target.checkout !== undefined && !(await someOf(found, isOnBranch)));
  };
  // A checkout can say at no cost which of the unlikely tokens are commits after all.
  const inCheckout = await target.checkout?.find(all.filter((digits) => repository.find(digits).length === 0));
  // A doubtful token that backs no claim could earn a note at most, which is worth no search.
  const backing = once(() => {
    const groups = reports.flatMap(({ claims }) =>
      claims.flatMap(({ scopes, fallbacks }) => scopes.concat(fallbacks).filter(({ length }) => length)),
    );
    return new Set(unique(groups).flat());
  });
  const mayMatter = (citation: Citation): boolean =>
    citation.certainty === 'sure' || (citation.certainty === 'doubtful' && backing().has(citation));
  const sought = unique([
    ...citations
      .filter((each) => isPossibleCommit(each, target) || (mayMatter(each) && !isForeign(each, target)))
      .map(digitsOf),
    ...(inCheckout?.keys() ?? []),
  ]);
  const pasted = new Set(reports.flatMap(({ evidence }) => evidence.flatMap(citationsOf)).map(digitsOf));
  const data = await dataAmong(
    context,
    sought.filter((digits) => !pasted.has(digits) && !inCheckout?.has(digits) && repository.find(digits).length === 0),
  );
  let { formerTips } = target;
  let refs: Refs = new Map();
  const isAnyUnfound = (): Promise<boolean> =>
    someOf(
      sought.filter((digits) => !data.has(digits)),
      needsSearch,
    );
  // Most commits that a report mentions in passing are older ones of the base.
  if (await isAnyUnfound()) await repository.searchOlder();
  if (await isAnyUnfound()) {
    formerTips = (await target.checkout?.trackedTips()) ?? formerTips;
    refs = await repository.searchEverywhere(formerTips);
  }

  const locations = new Map<string, Location>();
  const offBranch = new Map<string, string>();
  for (const digits of all.filter((each) => !data.has(each))) {
    const [sha, ...others] = await candidatesOf(digits);
    if (!sha)
      locations.set(digits, { state: formerTips.some((tip) => tip.startsWith(digits)) ? 'unserved' : 'unknown' });
    else if (others.length > 0) locations.set(digits, { state: 'ambiguous', candidates: [sha, ...others] });
    else if (await isOnBranch(sha)) locations.set(digits, { state: 'on-branch', sha });
    else offBranch.set(digits, sha);
  }
  const placed = await placeOffBranch(context, unique(offBranch.values()), formerTips, refs);
  for (const [digits, sha] of offBranch) locations.set(digits, placed.get(sha) ?? { state: 'unknown' });
  for (const [digits, sha] of inCheckout ?? [])
    if (locations.get(digits)?.state === 'unknown') locations.set(digits, { state: 'local-only', sha });
  return locations;
}

async function placeOffBranch(
  context: SearchContext,
  shas: readonly string[],
  formerTips: readonly string[],
  refs: Refs,
): Promise<Map<string, Location>> {
  if (shas.length === 0) return new Map();
  const { repository, target } = context;
  const tips = formerTips.filter((tip) => repository.find(tip).length > 0);
  const formerTipOf = repository.sources(tips);
  const refOf = refFinder(context, refs);
  const pullsOf = await pullsHolding(context, refs, shas);
  const merges = await mergedPulls(context, unique([...pullsOf.values()].flat()));
  const mergeOf = (sha: string): string | undefined =>
    defined((pullsOf.get(sha) ?? []).map((pull: Pull) => merges.get(pull.number)))[0];
  const departed = shas.flatMap((sha): Departed[] => {
    // With no API to ask, a commit that only a pull request still holds may have been merged by rebase or squash.
    const mayBeMerged = !target.pull && !mergeOf(sha) && PULL_REF.test(refOf(sha) ?? '');
    const tip = formerTipOf.get(sha) ?? (mayBeMerged ? pullsOf.get(sha)?.[0]?.tip : undefined);
    return tip ? [{ sha, tip }] : [];
  });
  const rewrites = await findRewrites(context, departed, tips);
  return new Map(
    await mapAll(shas, async (sha): Promise<[string, Location]> => {
      const now = rewrites.get(sha) ?? mergeOf(sha);
      const ref = refOf(sha);
      if (now) return [sha, { state: 'rewritten', sha, now }];
      // A checkout's record of the remote is a cache, so it never proves that a commit was on the branch.
      if (formerTipOf.has(sha) && !target.checkout) return [sha, { state: 'dropped', sha }];
      return [sha, ref ? { state: 'elsewhere', sha, ref, allRefs: refs } : { state: 'local-only', sha }];
    }),
  );
}

/** Names a ref that holds a commit: the base, else a branch, else a tag, else any. */
function refFinder({ repository, target }: SearchContext, refs: Refs): (sha: string) => string | undefined {
  const rank = (ref: string): number => ['refs/heads/', 'refs/tags/', ''].findIndex((prefix) => ref.startsWith(prefix));
  const ranked = [...refs].sort(([one], [other]) => rank(one) - rank(other));
  if (target.base) ranked.unshift([`refs/heads/${target.base.name}`, target.base.sha]);
  const names = new Map(ranked.toReversed().map(([name, tip]) => [tip, name]));
  const sources = repository.sources(ranked.map(([, tip]) => tip));
  return (sha) => names.get(sources.get(sha) ?? '');
}
