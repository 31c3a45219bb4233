import { unique } from '../git/objects.js';
import type { Survey } from '../git/survey.js';
import type { Citation } from '../report/types.js';
import { mergedPulls, PULL_REF, type Pull, pullsHolding } from './merged-pulls.js';
import { type Departed, findRewrites } from './rewrites.js';
import type { Location, Target } from './types.js';

export const digitsOf = (citation: Citation): string => citation.cited.toLowerCase();

export function isForeign({ repository }: Citation, { slugs }: Pick<Target, 'slugs'>): boolean {
  const name = repository?.toLowerCase();
  return name !== undefined && !slugs.some((slug) => slug === name || slug.endsWith(`/${name}`));
}

/** Gives one state to each distinct run of digits. The count of git processes does not depend on how many there are. */
export async function locate(
  survey: Survey,
  target: Target,
  own: readonly string[],
  citations: readonly Citation[],
): Promise<Map<string, Location>> {
  const all = unique(citations.map(digitsOf));
  const worthSearch = new Set(
    citations.filter((each) => each.certainty !== 'unlikely' && !isForeign(each, target)).map(digitsOf),
  );
  const isOwn = new Set(own);
  const isOnBranch = (sha: string): boolean => target.head !== undefined && survey.history.reaches(target.head, sha);
  // The nearest commits win, so that an ancient namesake cannot make the answer depend on how much was fetched.
  const candidatesOf = (digits: string): string[] => {
    const found = survey.history.find(digits);
    const tiers = found.length > 1 ? [found.filter((sha) => isOwn.has(sha)), found.filter(isOnBranch)] : [];
    return tiers.find((tier) => tier.length > 0) ?? found;
  };
  const needsSearch = (digits: string): boolean => {
    const found = candidatesOf(digits);
    return found.length === 0 || (target.local !== undefined && !found.some(isOnBranch));
  };
  // A checkout can say at no cost which of the unlikely tokens are commits after all.
  const inCheckout =
    (await target.local?.find(all.filter((digits) => candidatesOf(digits).length === 0))) ?? new Map<string, string>();
  let formerTips = target.formerTips;
  if (inCheckout.size > 0 || [...worthSearch].some(needsSearch)) {
    formerTips = (await target.local?.trackedTips()) ?? formerTips;
    await survey.searchEverywhere(formerTips);
  }

  const locations = new Map<string, Location>();
  const offBranch = new Map<string, string>();
  await survey.decide(() => {
    offBranch.clear();
    for (const digits of all) {
      const [sha, ...others] = candidatesOf(digits);
      if (!sha)
        locations.set(digits, { state: formerTips.some((tip) => tip.startsWith(digits)) ? 'unserved' : 'unknown' });
      else if (others.length > 0) locations.set(digits, { state: 'ambiguous', candidates: [sha, ...others] });
      else if (isOnBranch(sha)) locations.set(digits, { state: 'on-branch', sha });
      else offBranch.set(digits, sha);
    }
  });
  const placed = await placeOffBranch(survey, { ...target, formerTips }, own, unique(offBranch.values()));
  for (const [digits, sha] of offBranch) locations.set(digits, placed.get(sha) ?? { state: 'unknown' });
  for (const [digits, sha] of inCheckout)
    if (locations.get(digits)?.state === 'unknown') locations.set(digits, { state: 'local-only', sha });
  return locations;
}

async function placeOffBranch(
  survey: Survey,
  target: Target,
  own: readonly string[],
  shas: readonly string[],
): Promise<Map<string, Location>> {
  const placed = new Map<string, Location>();
  if (shas.length === 0) return placed;
  const { head, base } = target;
  const tips = target.formerTips.filter((tip) => survey.history.has(tip));
  const formerTipOf = survey.history.label(tips.map((tip) => [tip, tip] as const));
  const refs = [...(survey.refs ?? [])].sort(([one], [other]) => rank(one) - rank(other));
  const refOf = survey.history.label(base ? [[`refs/heads/${base.name}`, base.sha] as const, ...refs] : refs);
  const pullsOf = head ? pullsHolding(survey, head, shas) : new Map<string, Pull[]>();
  const merges = head
    ? await mergedPulls(survey, target, head, unique([...pullsOf.values()].flat().map(({ number }) => number)))
    : new Map<number, string>();
  const mergeOf = (sha: string): string | undefined =>
    pullsOf
      .get(sha)
      ?.map(({ number }) => merges.get(number))
      .find(Boolean);
  const departed = shas.flatMap((sha): Departed[] => {
    // With no API to ask, a commit that only a pull request still holds may have been merged by rebase or squash.
    const mayBeMerged = !target.forge && !mergeOf(sha) && PULL_REF.test(refOf.get(sha) ?? '');
    const tip = formerTipOf.get(sha) ?? (mayBeMerged ? pullsOf.get(sha)?.[0]?.tip : undefined);
    return tip ? [{ sha, tip }] : [];
  });
  const rewrites = head ? await findRewrites(survey, departed, tips, head, own) : new Map<string, string>();
  for (const sha of shas) {
    const now = rewrites.get(sha) ?? mergeOf(sha);
    const ref = refOf.get(sha);
    if (now) placed.set(sha, { state: 'rewritten', sha, now });
    // A checkout's record of the remote is a cache, so it never proves that a commit was on the branch.
    else if (formerTipOf.has(sha) && !target.local) placed.set(sha, { state: 'dropped', sha });
    else placed.set(sha, ref ? { state: 'elsewhere', sha, ref } : { state: 'local-only', sha });
  }
  return placed;
}

const rank = (ref: string): number => ['refs/heads/', 'refs/tags/', ''].findIndex((prefix) => ref.startsWith(prefix));
