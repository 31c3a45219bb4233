import { readChanges, readLastChange } from '../git/objects.js';
import type { Survey } from '../git/survey.js';
import { onlyAdded } from '../report/handoff/added-lines.js';
import { parseReport, unreadable } from '../report/parse.js';
import { substanceOf } from '../report/substance.js';
import type { Report } from '../report/types.js';
import { ownCommits } from '../resolve/resolve.js';
import type { Moment, Submission, Target } from '../resolve/types.js';
import { MAX_BYTES, TOO_LARGE } from '../text/decode.js';

/** A file to judge. `content` is absent where it is over the size limit. */
export interface ReportFile {
  path: string;
  content?: Uint8Array;
  /** Whether to judge every line, not only those that the branch adds. */
  isWhole?: boolean;
}

const MOST_REVISIONS = 100;

/** The handoff files that the branch adds or changes. */
export async function changedHandoffs(survey: Survey, target: Target): Promise<ReportFile[]> {
  const changes = (await branchChanges(survey, target)).filter(({ after }) => after !== undefined);
  const blobs = await survey.blobs(
    changes.map(({ after }) => after),
    MAX_BYTES,
  );
  return changes.map(({ path, after }) => ({ path, content: blobs.get(after ?? '') }));
}

async function branchChanges(
  survey: Survey,
  target: Target,
): Promise<{ path: string; before?: string; after?: string }[]> {
  const { head, base } = target;
  if (!head || !base) return [];
  const fork = (await survey.decide(() => survey.history.mergeBase(base.sha, head))) ?? base.sha;
  await survey.loadTrees([head, fork, base.sha]);
  const changes = await readChanges(survey.mirror.git, [[head, fork]]);
  return (changes.get(head) ?? []).filter(({ path }) => target.isHandoffPath(path));
}

/** Parses each file, narrows it to what the branch adds, and finds the commit that wrote it. */
export async function readFiles(
  survey: Survey,
  target: Target,
  files: readonly ReportFile[],
  isHandoff: (path: string) => boolean,
): Promise<Submission[]> {
  const inherited = await inheritedVersions(
    survey,
    target,
    files.filter(({ isWhole }) => !isWhole),
  );
  const submissions: Submission[] = [];
  for (const { path, content, isWhole } of files) {
    const narrow = (whole: Report, bytes: Uint8Array): Report => (isWhole ? whole : onlyAdded(whole, bytes, inherited));
    const whole = content ? parseReport(content) : unreadable(TOO_LARGE);
    const report = content ? narrow(whole, content) : whole;
    const substance = substanceOf(report);
    const isSame = (bytes?: Buffer): boolean =>
      bytes !== undefined &&
      ((content !== undefined && bytes.equals(content)) ||
        substanceOf(narrow(parseReport(bytes), bytes)) === substance);
    const hasSubstance = report.claims.length > 0 || report.evidence.length > 0;
    const moment = hasSubstance ? await momentOf(survey, target, path, isSame) : ({ kind: 'now' } as const);
    submissions.push({
      source: { kind: 'file', path },
      report,
      moment,
      handoff: isHandoff(path) && !whole.unreadable ? whole : undefined,
    });
  }
  return submissions;
}

/** The base's versions of these files, and of any handoff that the branch changed: archiving moves lines between them. */
async function inheritedVersions(survey: Survey, target: Target, files: readonly ReportFile[]): Promise<Buffer[]> {
  if (!target.base || files.length === 0) return [];
  const forked = (await branchChanges(survey, target)).map(({ before }) => before);
  const atTip = await survey.files(
    target.base.sha,
    files.map(({ path }) => path),
  );
  return [...(await survey.blobs([...forked, ...atTip.values()], MAX_BYTES)).values()];
}

/** Goes back through the file's revisions, and its renames, to the first that had today's claims and evidence. */
async function momentOf(
  survey: Survey,
  target: Target,
  firstPath: string,
  isSame: (bytes?: Buffer) => boolean,
): Promise<Moment> {
  let moment: Moment = { kind: 'now' };
  if (/^(?:\.\.|\/|\w:)/.test(firstPath)) return moment;
  let [path, from] = [firstPath, target.head];
  for (let step = 0; from && step < MOST_REVISIONS; step++) {
    const commit = await lastChange(survey, target, path, from);
    if (!commit) break;
    await survey.loadChanges([commit]);
    const changes = survey.changes.get(commit) ?? [];
    const change = changes.find((each) => each.path === path);
    // A shallow boundary looks like the commit that added everything. More history has been loaded by now.
    if (!change) continue;
    const previous = change.before ? change : changes.find(({ before }) => before === change.after);
    const blobs = await survey.blobs([change.after, previous?.before], MAX_BYTES);
    if (!isSame(blobs.get(change.after ?? ''))) break;
    moment = { kind: 'committed', commit };
    if (!previous || !isSame(blobs.get(previous.before ?? ''))) break;
    [path, from] = [previous.path, survey.history.parentsOf(commit)[0]];
  }
  return moment;
}

async function lastChange(survey: Survey, target: Target, path: string, from: string): Promise<string | undefined> {
  // On a pull request the writer is among its own commits. A checkout may have inherited the file.
  const base = target.local ? undefined : target.base?.sha;
  if (survey.mirror.isPartial) {
    const own = await ownCommits(survey, target);
    await survey.loadTrees(
      base ? own.flatMap((sha) => [sha, ...survey.history.parentsOf(sha)]) : survey.history.loaded().slice(0, 2000),
    );
  }
  return readLastChange(survey.mirror.git, path, from, base);
}
