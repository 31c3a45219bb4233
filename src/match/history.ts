// A branch's net change is not all that happened on it.

import { Change } from '../change/change.js';
import { kindOf } from '../change/kinds.js';
import { readFiles } from '../change/read.js';
import { memoisedWeakly } from '../collections.js';
import { entriesOf } from '../history/changes.js';
import type { ResolvedReport } from '../history/types.js';
import type { Subject } from '../report/types.js';
import { pathFinder } from '../text/path.js';
import { short } from '../text/quote.js';
import { changesOf, isDescription } from './facts.js';
import { lookupKey } from './spelling.js';
import type { ClaimContext, Facts, Match } from './types.js';
import { limitFor } from './unread.js';

const entriesOfCommits = memoisedWeakly(async (report: ResolvedReport) =>
  entriesOf(
    report,
    (await changesOf(report).commits()).map((sha) => [sha]),
  ),
);

/** Every version that a commit of the branch wrote. Only its words are needed, so nothing is parsed. */
const everyVersion = memoisedWeakly(
  async (report: ResolvedReport) =>
    new Change(await readFiles(report.repository, await entriesOfCommits(report), false)),
);

/**
 * Whether the branch did it, though its net change has no trace: the base has since taken the file, or one commit
 * undid another. A description speaks of what merges, so there only a removal may be of the branch's own earlier work.
 */
export async function isInHistory(subject: Subject, change: Change, { report }: ClaimContext): Promise<boolean> {
  const holds = (some: Change): boolean =>
    subject.kind === 'tests'
      ? some.files.some(({ kind }) => kind === 'test')
      : (subject.kind === 'path' ? some.find(subject.text) : some.mentioning(lookupKey(subject.text))).length > 0;
  if (holds(new Change(change.inBase))) return true;
  if (subject.certainty === 'unlikely' || (isDescription(report) && subject.action !== 'removed')) return false;
  // What the net change still has was judged there, so history adds nothing.
  if (subject.action !== 'removed' && holds(change)) return false;
  const paths = (await entriesOfCommits(report)).map(({ path }) => path);
  if (subject.kind === 'tests') return paths.some((path) => kindOf(path) === 'test');
  if (subject.kind === 'path') return pathFinder(paths, report.target.slugs)(subject.text).length > 0;
  const versions = await everyVersion(report);
  const side = subject.action === 'removed' ? 'removed' : 'added';
  return versions.linesWith(side, lookupKey(subject.text)).length > 0;
}

/** A contradiction, where later commits undid a claim that held: before the report was written or, for a description, since. */
export async function undoneBy(
  subject: Subject,
  held: Match,
  against: (facts: Facts) => Promise<Match>,
  isOwn: boolean,
  { report }: ClaimContext,
): Promise<Match | undefined> {
  const changes = changesOf(report);
  if (subject.kind === 'count' || subject.action === 'mentioned') return undefined;
  const place = held.state === 'shown' ? held.place : undefined;
  if (isOwn && (!place || (report.handoff && subject.kind !== 'path'))) return undefined;
  const head = report.source.kind === 'description' ? await changes.head() : undefined;
  const later =
    head ??
    (isOwn && (subject.action === 'added' || subject.action === 'changed') ? await changes.branch() : undefined);
  const match = later && (await against(later));
  if (!later || match?.state !== 'contradicted') return undefined;
  // After a rebase, the base may hold the work. Then the change lacks it, and the tree does not.
  if (match.hasNoTrace && (await treeHolds(subject, place?.path, later, report))) return undefined;
  if (subject.certainty === 'unlikely' || match.certainty === 'unlikely' || limitFor(subject, later.change))
    return { state: 'unchecked' };
  // A claim that cites its commit tells of that commit, and is still true of it.
  const certainty =
    isOwn || (!place && held.state !== 'shown') || subject.certainty === 'doubtful' ? 'doubtful' : match.certainty;
  return head
    ? { ...match, certainty, rule: 'outdated-report', reason: `at \`${short(head.tip)}\` ${match.reason}` }
    : { ...match, certainty, rule: 'dropped-commit', reason: 'a later commit undid that' };
}

async function treeHolds(
  subject: Subject,
  path: string | undefined,
  facts: Facts,
  report: ResolvedReport,
): Promise<boolean> {
  const { repository, timing } = report;
  if (isInBase(subject, facts)) return true;
  if (subject.action === 'removed') return true;
  const id = path && (await repository.files(facts.tip)).get(path);
  if (!id) return false;
  if (subject.action === 'added' && subject.kind === 'path') return true;
  if (subject.action === 'added' && subject.kind === 'name')
    return (await facts.search(lookupKey(subject.text))).paths.length > 0;
  // An edit was taken back where its file is as it was before the branch.
  const from = await repository.mergeBase(report.target.base?.sha ?? '', timing.tipThen ?? facts.tip);
  return facts.change.find(path).length === 0 && id !== (from && (await repository.files(from)).get(path));
}

const isInBase = (subject: Subject, { change }: Facts): boolean =>
  new Change(change.inBase).mentioning(lookupKey(subject.text)).length > 0;
