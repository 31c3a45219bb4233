import { memoisedWeakly } from '../collections.js';
import type { Subject } from '../report/types.js';
import type { Diff, Side } from '../resolve/diff.js';
import type { LineDiff } from '../resolve/lines.js';
import type { ResolvedReport } from '../resolve/types.js';
import { isDependencyPath, isDocumentPath, isSourcePath } from '../text/file-kinds.js';
import { pathFinder } from '../text/path.js';
import { quote, short } from '../text/quote.js';
import type { Grounds } from './grounds.js';
import { isBranchName } from './grounds.js';
import { type Examiner, type Outcome, search, UNKNOWN } from './outcome.js';

/** The files of the tip of the time that a name could mean. It reads the whole tree, so it comes last. */
export const finderAtTip = memoisedWeakly(async ({ repository, timing, target }: ResolvedReport) => {
  const tip = timing.tipThen ?? target.head;
  return pathFinder(tip ? [...(await repository.files(tip)).keys()] : [], target.slugs);
});

/** A changed file that has the path on a changed line: as an entry of a list, or in an import. */
async function holderOf(diff: Diff, { text, action }: Subject): Promise<string | undefined> {
  const path = text.replace(/\/$/, '');
  return (await diff.texts()).read.find(({ before, after, diff: lines }) => {
    const holds = (side: Side, changed: keyof LineDiff): boolean =>
      side.text.includes(path) && (lines()?.[changed].some((at) => side.lines()[at]?.includes(path)) ?? true);
    return (action !== 'removed' && holds(after, 'added')) || (action !== 'added' && holds(before, 'removed'));
  })?.path;
}

export const examinePath: Examiner = async (subject, grounds) => {
  const { target } = grounds.report;
  if (isBranchName(subject.text, grounds.report) || target.isHandoffPath(subject.text)) return UNKNOWN;
  return subject.action === 'removed' ? examineRemoved(subject, grounds) : examineChanged(subject, grounds);
};

async function examineChanged(subject: Subject, grounds: Grounds): Promise<Outcome> {
  const { report, own, whole, isComplete } = grounds;
  const found = await search(grounds, async (diff) => {
    const files = diff.find(subject.text);
    const file = files.find(({ before, after }) => after && (subject.action !== 'added' || !before));
    if (file) return { state: 'shown', place: { sha: file.sha, path: file.path, line: 1 } };
    return files.length > 0 ? UNKNOWN : undefined;
  });
  if (found?.state === 'shown' && found.place && subject.action === 'added')
    return (await deletedAgain(found.place.path, grounds)) ?? found;
  if (found || subject.weight === 'possible') return found ?? UNKNOWN;
  if (!isComplete && (await finderAtTip(report))(subject.text).length > 0) return UNKNOWN;
  const holder = (own && (await holderOf(await own(), subject))) ?? (await holderOf(await whole(), subject));
  // A file that is imported and was never committed looks the same, so only a document settles it.
  if (holder && !isSourcePath(holder) && (isDocumentPath(holder) || subject.action !== 'added')) return UNKNOWN;
  const { branch, base } = report.target;
  const holds = base ? `no commit of ${quote(branch)} touches it` : `${quote(branch)} had no such file`;
  const isDoubtful =
    (holder !== undefined && !isSourcePath(holder)) ||
    (await mayLieOutside(subject, grounds)) ||
    (await mayBeOutput(subject, grounds));
  return { state: 'false', holds, isDoubtful };
}

/** Its first folder is not in the repository. A handoff may then speak of a sibling, and a change of a dependency that it names. */
async function mayLieOutside({ text, action }: Subject, { report, whole, isComplete }: Grounds): Promise<boolean> {
  const [, folder] = /^([\w.-]+)\/.+\/./.exec(text) ?? [];
  if (!folder) return false;
  const isDependency = async (): Promise<boolean> =>
    action !== 'added' &&
    (await (await whole()).texts()).read.some(
      ({ path, after }) => isDependencyPath(path) && after.text.includes(folder),
    );
  return (!isComplete || (await isDependency())) && (await finderAtTip(report))(`${folder}/`).length === 0;
}

/** A data file that the repository does not have and the changed code names is one that the program reads or writes. */
async function mayBeOutput({ text, action }: Subject, { report, whole }: Grounds): Promise<boolean> {
  if (action === 'added' || isSourcePath(text) || isDocumentPath(text)) return false;
  const { read } = await (await whole()).texts();
  const isNamed = read.some(({ path, after }) => isSourcePath(path) && after.text.includes(text));
  return isNamed && (await finderAtTip(report))(text).length === 0;
}

/** One commit added the file, and the tip of the time no longer had it, under that name or another. */
async function deletedAgain(path: string, { report, whole, others, own }: Grounds): Promise<Outcome | undefined> {
  const net = await whole();
  if (net.files.some((file) => file.path === path && file.after)) return undefined;
  const [, each] = await others();
  const deletion = each?.files.find((file) => file.path === path && !file.after);
  const tip = report.timing.tipThen;
  if (!deletion || !tip || !(await report.repository.reaches(tip, deletion.sha))) return undefined;
  if ((await finderAtTip(report))(path).includes(path)) return undefined;
  const isRenamed = each?.files.some(({ sha, before, after }) => sha === deletion.sha && !before && after);
  return {
    state: 'false',
    holds: `\`${short(deletion.sha)}\` deleted it again`,
    isDoubtful: own !== undefined || isRenamed,
  };
}

async function examineRemoved(subject: Subject, grounds: Grounds): Promise<Outcome> {
  const found = await search(grounds, async (diff) => {
    const file = diff.find(subject.text).find(({ after }) => !after);
    return file && { state: 'shown', place: { sha: file.sha, path: file.path, isRemoved: true } };
  });
  if (found || subject.weight === 'possible') return found ?? UNKNOWN;
  const diff = await grounds.whole();
  const edited = diff.find(subject.text)[0]?.path;
  const [existing, namesake] = edited ? [edited] : (await finderAtTip(grounds.report))(subject.text);
  if (!existing) return UNKNOWN;
  const holder = await holderOf(diff, subject);
  if (holder && holder !== existing && !edited) return UNKNOWN;
  const isDoubtful = namesake !== undefined && !subject.text.endsWith('/');
  return {
    state: 'false',
    holds: `${quote(existing)} still exists${edited ? `, and the change ${diff.find(subject.text)[0]?.before ? 'only edits' : 'adds'} it` : ''}`,
    isDoubtful,
  };
}
