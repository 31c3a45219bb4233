import type { Change, ChangedFile } from '../change/change.js';
import { defined, someOf } from '../collections.js';
import { baseAt } from '../history/branch.js';
import { onBranch } from '../history/types.js';
import type { Subject } from '../report/types.js';
import { quote, short } from '../text/quote.js';
import { changesOf } from './facts.js';
import { type ClaimContext, contradicted, type Match, shown, UNCHECKED } from './types.js';
import { limitFor } from './unread.js';

export const matchMerge = (subject: Subject, context: ClaimContext): Promise<Match> =>
  subject.action === 'removed'
    ? matchConflicts(subject, context)
    : subject.action === 'present'
      ? matchLanded(subject.text, context)
      : matchBaseMerge(subject.text, context);

async function matchLanded(reference: string, { report: { target } }: ClaimContext): Promise<Match> {
  const number = Number(/^#(\d{1,9})$/.exec(reference)?.[1]);
  if (!number || !target.pull) return UNCHECKED;
  return (await target.pull.merge(number))
    ? shown(`${quote(reference)} is merged`)
    : contradicted('that is no merged pull request of this repository', 'doubtful');
}

async function matchBaseMerge(named: string, { report, backing, commits }: ClaimContext): Promise<Match> {
  const { target, repository, locations, timing } = report;
  const { base } = target;
  const tip = timing.tipThen ?? target.head;
  const name = named.replace(/^(?:origin|upstream)\//, '').toLowerCase();
  if (!base || !tip || (name !== 'base' && name !== base.name.toLowerCase())) return UNCHECKED;
  /** Whether it brings in commits of the base that its first parent lacks. */
  const gains = async (sha: string): Promise<boolean> => {
    const [first, ...merged] = await repository.parents(sha);
    if (!first || merged.length === 0) return false;
    return (await repository.mergeBase(base.sha, sha)) !== (await repository.mergeBase(base.sha, first));
  };
  const cited =
    backing === 'own' ? defined(commits.map((each) => locations.get(each)?.sha ?? onBranch(locations.get(each)))) : [];
  // The commit that is cited may be the fix-up that followed the merge.
  const near = [...cited, ...(await Promise.all(cited.map((sha) => repository.parents(sha)))).flat()];
  if (await someOf(cited.length > 0 ? near : await repository.between([base.sha], tip), gains))
    return shown(`${quote(base.name)} was merged into the branch`);
  const lacking = await repository.between([tip], (await baseAt(report, timing.writtenAt)) ?? base.sha);
  if (lacking.length === 0) return UNCHECKED;
  const how = cited[0]
    ? `\`${short(cited[0])}\` brings in none of its commits`
    : 'no commit of the branch brings it in';
  // People call a rebase a merge, too.
  const certainty = target.formerTips.length > 0 ? 'doubtful' : 'sure';
  return contradicted(`${how}, and the branch is ${lacking.length} behind`, certainty);
}

const markersIn = (change?: Change): { file: ChangedFile; line: number }[] =>
  (change?.files ?? []).flatMap((file) => {
    const opening = file.added.find(({ text }) => text.startsWith('<<<<<<< '));
    return opening && file.added.some(({ text }) => /^>{7}(?: |$)/.test(text)) ? [{ file, line: opening.number }] : [];
  });

async function matchConflicts(subject: Subject, { report }: ClaimContext): Promise<Match> {
  const { change } = await changesOf(report).branch();
  const markers = markersIn(change);
  const [first] = markers;
  const limit = limitFor(subject, change);
  if (!first) return limit ? { state: 'unchecked', limit } : shown('The change has no conflict markers');
  const head = await changesOf(report).head();
  const isHarmless =
    (head && markersIn(head.change).length === 0) ||
    markers.every(({ file }) => file.kind === 'test' || file.kind === 'document');
  return contradicted(
    `${quote(first.file.path)} has conflict markers from line ${first.line}`,
    isHarmless ? 'doubtful' : 'sure',
  );
}
