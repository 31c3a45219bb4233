import { defined, mapAll, memoised, unique } from '../collections.js';
import { onBranch, type PullFacts, type ResolvedReport } from '../history/types.js';
import { type Matched, matchReport } from '../match/match.js';
import type { Match } from '../match/types.js';
import { fitOf } from '../match/whole.js';
import { type Citation, type Claim, needsProof } from '../report/types.js';
import { excerpt } from '../text/quote.js';
import type { ClaimResult, CommitSummary } from './result.js';
import { linked } from './run.js';

/** What the rules found, by the claim, the citation or the report that it is about. */
export interface Faults {
  /** Those with an error. */
  rejected: Set<unknown>;
  /** Those found false at any level, with what the repository holds. */
  contradicted: Map<unknown, string>;
  /** Those that may be false. They get no tick. */
  doubted: Set<unknown>;
}

const MAX_SHOWN = 20;
/** A summary costs a tree diff, and nobody reads more than these. */
const MAX_SUMMARISED_COMMITS = 50;
const MAX_SUMMARISED_CLAIMS = 1000;

/** Each claim with its verdict, and with how far the change supports it. */
export async function claimResults(
  report: ResolvedReport,
  { rejected, contradicted, doubted }: Faults,
): Promise<ClaimResult[]> {
  const matched = await matchReport(report);
  const isOfThisChange = !contradicted.has(report) && !(await fitOf(report))?.unrelated;
  // Many claims share their commits.
  const backersOf = memoised((commits: readonly Citation[]) => ({
    cited: unique(commits.slice(0, MAX_SHOWN).map(({ cited }) => cited)),
    isRejected: commits.some((each) => rejected.has(each)),
    isDoubted: commits.some((each) => doubted.has(each)),
    contradiction: defined(commits.map((each) => contradicted.get(each)))[0],
  }));
  const unsettled = new Map<ClaimResult, string>();
  const results = report.claims.map(({ claim, commits, backing }) => {
    const backers = backersOf(commits.length > 0 ? commits : NO_COMMITS);
    const result: ClaimResult = {
      line: claim.line,
      verdict: rejected.has(report) || rejected.has(claim) || backers.isRejected ? 'rejected' : 'verified',
      kind: claim.kind,
      text: excerpt(claim.text),
      commits: backers.cited,
      backing,
      support: 'unchecked',
      subjects: matched.has(claim) ? subjectsOf(claim) : NO_SUBJECTS,
    };
    const contradiction = contradicted.get(claim) ?? backers.contradiction;
    if (contradiction) Object.assign(result, { support: 'contradicted', contradiction });
    // In a report about some other change, a name that happens to fit confirms nothing.
    else if (isOfThisChange && !doubted.has(report) && !doubted.has(claim) && !backers.isDoubted)
      Object.assign(result, supportOf(matched.get(claim) ?? [], report));
    else result.limit = limitOf(matched.get(claim) ?? []);
    const isOpen =
      result.support === 'unchecked' &&
      unsettled.size < MAX_SUMMARISED_CLAIMS &&
      needsProof(claim) &&
      claim.kind !== 'absence';
    // A commit stated for the whole report may have nothing to do with this claim.
    const sha = isOpen && backing === 'own' && commits[0] && onBranch(report.locations.get(commits[0]));
    if (sha) unsettled.set(result, sha);
    return result;
  });
  const shas = unique(unsettled.values()).slice(0, MAX_SUMMARISED_COMMITS);
  const summaries = new Map(await mapAll(shas, async (sha) => [sha, await summaryOf(report, sha)] as const));
  for (const [result, sha] of unsettled) result.commit = summaries.get(sha);
  return results;
}

const NO_COMMITS: readonly Citation[] = [];
const NO_SUBJECTS: ClaimResult['subjects'] = [];

const subjectsOf = ({ subjects }: Claim): ClaimResult['subjects'] =>
  subjects.length === 0
    ? NO_SUBJECTS
    : subjects
        .filter(({ action }) => action !== 'mentioned')
        .slice(0, MAX_SHOWN)
        .map(({ kind, text, action }) => ({ kind, text: excerpt(text, 200), action }));

/** The locations and the checked facts of the matches that the change confirms. */
export function groundsOf(
  matches: readonly { text: string; match: Match }[],
  pull?: PullFacts,
): Pick<ClaimResult, 'shown' | 'facts'> {
  const held = matches
    .flatMap(({ text, match }) => (match.state === 'shown' ? { ...match, subject: excerpt(text, 200) } : []))
    .slice(0, MAX_SHOWN);
  const shown = held.flatMap(({ subject, place }) => (place ? { subject, ...place, url: pull?.linkTo(place) } : []));
  const facts = [...new Map(held.map(({ fact, place }) => [fact, place]))].flatMap(([text, place]) =>
    text ? { text, place: place && linked(place, pull) } : [],
  );
  return { shown: shown.length > 0 ? shown : undefined, facts: facts.length > 0 ? facts : undefined };
}

function supportOf(matched: readonly Matched[], { target: { pull } }: ResolvedReport): Partial<ClaimResult> {
  const grounds = groundsOf(
    matched.map(({ subject: { text }, match }) => ({ text, match })),
    pull,
  );
  // A name in passing need not be shown, but `confirmed` would vouch for one that is missing.
  const holds = ({ subject, match }: Matched): boolean =>
    (match.state === 'shown' && match.fact !== undefined) ||
    (match.state === 'unchecked' && subject.action === 'mentioned' && !match.isAbsent) ||
    // A name that only identifies the owner of a confirmed value or member needs no fact of its own.
    (!(match.state === 'unchecked' && match.isAbsent && subject.details) &&
      matched.some(
        ({ subject: { of, details }, match: { state } }) =>
          state === 'shown' &&
          (of === subject.text || (match.state === 'shown' && details?.owners?.includes(subject.text))),
      ));
  return {
    support: grounds.facts && matched.every(holds) ? 'confirmed' : 'unchecked',
    ...grounds,
    limit: limitOf(matched),
  };
}

const limitOf = (matched: readonly Matched[]): string | undefined =>
  matched.flatMap(({ match }) => (match.state === 'unchecked' && match.limit) || [])[0];

async function summaryOf({ repository }: ResolvedReport, sha: string): Promise<CommitSummary> {
  const [commit, changes] = await Promise.all([repository.commit(sha), repository.changes(sha)]);
  const files = changes.slice(0, MAX_SHOWN).map(({ path }) => path);
  return { sha, subject: excerpt(commit?.subject ?? ''), files, fileCount: changes.length };
}
