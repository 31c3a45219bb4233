import { mapAll, memoisedWeakly } from '../collections.js';
import { claimedCommits } from '../history/backing.js';
import { needsPushSince } from '../history/new-work.js';
import { type BackedClaim, onBranch, type ResolvedReport } from '../history/types.js';
import { branchOfSection } from '../report/places.js';
import { type Claim, lessCertain, type Subject } from '../report/types.js';
import { matchCi } from './ci.js';
import { matchCount } from './counts.js';
import { withDetails } from './details.js';
import { changesOf, isBranchName, isWholeReport } from './facts.js';
import { isInHistory, undoneBy } from './history.js';
import { matchMerge } from './merge.js';
import { matchName } from './names.js';
import { matchPath } from './paths.js';
import { matchScope } from './scope.js';
import { matchTests } from './tests.js';
import type { MatchRule } from './types.js';
import { type ClaimContext, contradicted, type Facts, type Match, type Matcher, pathsOf, UNCHECKED } from './types.js';
import { limitFor } from './unread.js';
import { matchValue } from './values.js';

export interface Matched {
  claim: Claim;
  commits: BackedClaim['commits'];
  subject: Subject;
  match: Match;
  /** The rule that reports it, if it is contradicted or could not be checked. */
  rule: MatchRule;
}

const MATCHERS: Readonly<Record<Exclude<Subject['kind'], 'ci' | 'merge'>, Matcher>> = {
  path: matchPath,
  name: matchName,
  value: matchValue,
  version: matchValue,
  tests: matchTests,
  scope: matchScope,
  count: matchCount,
};

const RULES: Readonly<Record<Subject['kind'], MatchRule>> = {
  path: 'missing-file',
  name: 'missing-symbol',
  value: 'missing-symbol',
  version: 'missing-symbol',
  tests: 'missing-tests',
  scope: 'scope-mismatch',
  count: 'count-mismatch',
  merge: 'false-merge',
  ci: 'ci-not-green',
};

function toMatched({ claim, commits }: BackedClaim, subject: Subject, match: Match): Matched {
  const isGone = subject.action === 'removed' && (subject.kind === 'path' || subject.kind === 'name');
  const usual = isGone ? 'not-removed' : RULES[subject.kind];
  return { claim, commits, subject, match, rule: (match.state === 'contradicted' && match.rule) || usual };
}

const MAX_SUBJECTS = 1000;
const TOO_MANY: Match = { state: 'unchecked', limit: 'the report has over 1,000 subjects' };

/** Holds every subject of a report against the change, once for all the rules that ask. */
export const matchReport = memoisedWeakly(async (report: ResolvedReport): Promise<ReadonlyMap<Claim, Matched[]>> => {
  const { target, locations } = report;
  const matched = new Map<Claim, Matched[]>();
  const within: BackedClaim[] = [];
  let count = 0;
  for (const backed of target.head ? report.claims : []) {
    const { claim, commits } = backed;
    const [first] = claim.subjects;
    // A commit that is not on the branch is another rule's finding, and says nothing about files.
    if (!first || !commits.every((citation) => onBranch(locations.get(citation)))) continue;
    count += claim.subjects.length;
    // One finding tells of the limit as well as a thousand.
    if (count > MAX_SUBJECTS) {
      matched.set(claim, [toMatched(backed, first, TOO_MANY)]);
      break;
    }
    matched.set(claim, []);
    within.push(backed);
  }
  await mapAll(within, async (backed) => {
    const each = async (subject: Subject): Promise<Matched> =>
      toMatched(backed, subject, await matchSubject(subject, { ...backed, report }));
    matched.set(backed.claim, await mapAll(backed.claim.subjects, each));
  });
  return matched;
});

async function matchSubject(subject: Subject, context: ClaimContext & BackedClaim): Promise<Match> {
  const { report, claim, commits, backing } = context;
  if (subject.kind === 'ci') return matchCi(subject, context);
  if (subject.kind === 'merge') return matchMerge(subject, context);
  if ((subject.kind === 'path' || subject.kind === 'name') && isBranchName(subject.text, report)) return UNCHECKED;
  const matcher = MATCHERS[subject.kind];
  const against = async (facts: Facts): Promise<Match> => matcher(subject, facts, context);
  const changes = changesOf(report);
  /** Drops a match's fact if a later commit changed it, since a tick is read as true of what would be merged. */
  const stillTrue = async (match: Match): Promise<Match> => {
    if (match.state !== 'shown' || !match.fact) return match;
    const { place } = match;
    const { head = '' } = report.target;
    const later = place && place.sha !== head ? await report.repository.changes(head, place.sha) : [];
    if (place && !later.some(({ path }) => path === place.path)) return match;
    const latest = await against((await changes.head()) ?? (await changes.branch()));
    // A name is still shown when it has yet another value, which is not this claim's work.
    const holds = latest.state === 'shown' && (subject.kind !== 'name' || latest.fact === match.fact);
    return { ...match, fact: holds ? latest.fact : undefined };
  };
  // A range, or a commit stated for the whole report, stands for more commits than it names.
  const isOwn = backing === 'own' && !commits.some(({ startsRange }) => startsRange);
  const isOfWhole = subject.kind === 'scope' || subject.kind === 'count';
  const cited = isOwn ? commits : isOfWhole && !isWholeReport(report) ? claimedCommits(report.claims) : [];
  const since =
    cited.length === 0 && needsPushSince(report, claim) !== undefined ? await changes.sinceRequest() : undefined;
  const recent = since && (await against(since));
  if (since && recent?.state === 'shown' && !isOfWhole) return stillTrue(withDetails(recent, subject, since.change));
  const nearest = await (cited.length > 0 ? changes.ofCommits(cited) : changes.branch());
  const match = await against(nearest);
  // An earlier commit that changed the file, or added tests, does not confirm a reply about new work.
  const isVague =
    subject.kind === 'tests' ||
    (subject.action === 'changed' &&
      subject.kind !== 'value' &&
      !claim.subjects.some(({ action }) => action === 'added'));
  if (recent && isVague && match.state === 'shown')
    return recent.state === 'contradicted' && since.change.files.length > 0 && subject.certainty === 'sure'
      ? contradicted(`what was pushed since the request changes only ${pathsOf(since.change.files)}`, 'doubtful')
      : UNCHECKED;
  if (match.state !== 'contradicted')
    return (
      (await undoneBy(subject, match, against, isOwn, context)) ??
      stillTrue(withDetails(match, subject, nearest.change))
    );

  for (const read of subject.certainty === 'unlikely'
    ? []
    : [...(cited.length > 0 ? [changes.branch] : []), changes.head, changes.earlier]) {
    const facts = await read();
    const wider = facts && (await against(facts));
    if (!wider || wider.state === 'contradicted') continue;
    const isNamed = subject.kind === 'path' || subject.kind === 'name' || subject.kind === 'version';
    return wider.state === 'shown' && isOwn && isNamed && subject.certainty === 'sure'
      ? { state: 'elsewhere' }
      : withDetails(wider, subject, facts.change);
  }
  const { change } = await changes.branch();
  const limit = limitFor(subject, nearest.change) ?? limitFor(subject, change);
  const certainty = lessCertain(subject.certainty, match.certainty);
  if (match.hasNoTrace && (await isInHistory(subject, change, context))) return UNCHECKED;
  if (certainty === 'unlikely') return { ...match, certainty };
  if (match.hasNoTrace && limit && subject.kind !== 'path') return { state: 'unchecked', limit };

  const { handoff, target } = report;
  const mayLieElsewhere =
    !isOwn &&
    (![undefined, target.branch].includes(handoff && branchOfSection(handoff, claim.line)) ||
      (subject.kind !== 'path' && !(await changes.isComplete())) ||
      (isOfWhole && cited.length === 0 && !isWholeReport(report)));
  return { ...match, certainty: mayLieElsewhere ? 'doubtful' : certainty };
}
