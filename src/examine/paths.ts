import type { Subject } from '../report/types.js';
import type { Diff, Side } from '../resolve/diff.js';
import type { LineDiff } from '../resolve/lines.js';
import { hasFileName, isDocumentPath, isSourcePath } from '../text/file-kinds.js';
import { quote, short } from '../text/quote.js';
import type { Grounds } from './grounds.js';
import { finderAtTip, isBranchName } from './grounds.js';
import { type Examiner, type Outcome, search, UNKNOWN } from './outcome.js';
import { linksToChange, mayBeOutput, mayLieOutside, nearMiss } from './path-doubts.js';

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
    // "go.mod/go.sum" names two files, and `setup-node.js` may be a folder.
    const parts = subject.text.split('/');
    const areFiles = parts.length > 1 && parts.every((part) => hasFileName(part) && diff.find(part).length > 0);
    return files.length > 0 || areFiles || diff.find(`${subject.text}/`).length > 0 ? UNKNOWN : undefined;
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
  if (await linksToChange(subject, grounds)) return UNKNOWN;
  const meant = await nearMiss(subject, grounds);
  if (meant) return { state: 'false', holds: `${holds}, though the change has ${quote(meant)}`, isDoubtful: true };
  const isDoubtful =
    (holder !== undefined && !isSourcePath(holder)) ||
    (await mayLieOutside(subject, grounds)) ||
    (await mayBeOutput(subject, grounds));
  return { state: 'false', holds, isDoubtful };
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
  // A renamed file often leaves a link under its old name.
  if (edited && (await linksToChange(subject, grounds))) return UNKNOWN;
  const isDoubtful = namesake !== undefined && !subject.text.endsWith('/');
  return {
    state: 'false',
    holds: `${quote(existing)} still exists${edited ? `, and the change ${diff.find(subject.text)[0]?.before ? 'only edits' : 'adds'} it` : ''}`,
    isDoubtful,
  };
}
