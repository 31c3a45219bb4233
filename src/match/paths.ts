import { distance } from 'fastest-levenshtein';
import type { ChangedFile } from '../change/change.js';
import { mapAll } from '../collections.js';
import type { Subject } from '../report/types.js';
import { hasFileName, isSourcePath } from '../text/file-kinds.js';
import { nameOf } from '../text/path.js';
import { count, quote } from '../text/quote.js';
import { changesOf } from './facts.js';
import {
  type ClaimContext,
  contradicted,
  type Facts,
  lacking,
  type Match,
  type Matcher,
  shownAt,
  UNCHECKED,
} from './types.js';

const MAX_NAMESAKES = 5;

export const matchPath: Matcher = (subject, facts, context) => {
  if (context.report.target.isHandoffPath(subject.text)) return UNCHECKED;
  return subject.action === 'removed' ? matchDeleted(subject, facts, context) : matchChanged(subject, facts, context);
};

/** A changed file that has the path on a changed line: as an entry of a list, in a link or in an import. */
function holderOf(files: readonly ChangedFile[], { text, action }: Subject): ChangedFile | undefined {
  const path = text.replace(/\/$/, '');
  const holds = (lines: ChangedFile['added']): boolean => lines.some((line) => line.text.includes(path));
  return files.find(
    ({ added, removed }) => (action !== 'removed' && holds(added)) || (action !== 'added' && holds(removed)),
  );
}

/** Whether one of the paths is a symbolic link to a changed file, as `CLAUDE.md` often is. */
async function linksToChange(
  paths: readonly string[],
  { change, tip }: Facts,
  { report }: ClaimContext,
): Promise<boolean> {
  const targets = await mapAll(paths.slice(0, MAX_NAMESAKES), (path) => report.repository.linkTarget(tip, path));
  return change.files.some(({ path }) => targets.includes(path));
}

async function matchChanged(subject: Subject, facts: Facts, context: ClaimContext): Promise<Match> {
  const { text, action } = subject;
  const { change, findAtTip } = facts;
  const { report, backing } = context;
  const found = change.find(text);
  const held = found.find(
    ({ file, path }) =>
      path === file.path &&
      file.status !== 'deleted' &&
      (action !== 'added' || file.status === 'added' || (file.status === 'renamed' && subject.isRenamed)),
  );
  if (held && action !== 'mentioned') {
    const { file } = held;
    if (file.status === 'modified' && file.after && file.after.text === file.before?.text) return UNCHECKED;
    const how =
      { added: 'new', renamed: `moved from ${quote(file.oldPath ?? '', 200)}` }[file.status as string] ?? 'edited';
    return shownAt(
      file,
      file.status === 'added' ? 1 : (file.added[0]?.number ?? 1),
      `${quote(file.path, 200)} is ${how}`,
    );
  }
  // "go.mod/go.sum" names two files, and `setup-node.js` may be a folder.
  const parts = text.split('/');
  const areFiles = parts.length > 1 && parts.every((part) => hasFileName(part) && change.find(part).length > 0);
  if (found.length > 0 || areFiles || change.find(`${text}/`).length > 0) return UNCHECKED;
  if (action === 'mentioned') return UNCHECKED;
  const existing = await findAtTip(text);
  const isComplete = backing === 'own' || (await changesOf(report).isComplete());
  if (!isComplete && existing.length > 0) return UNCHECKED;
  // The plans and progress notes beside a handoff repeat its words, so they do not bear it out.
  const holder = holderOf(
    report.handoff ? change.files.filter(({ kind }) => kind !== 'document') : change.files,
    subject,
  );
  // A file that is imported and was never committed looks the same, so only a document settles it.
  if (holder && !isSourcePath(holder.path) && (holder.kind === 'document' || action !== 'added' || existing.length > 0))
    return UNCHECKED;
  if (await linksToChange(existing, facts, context)) return UNCHECKED;
  const { branch, base } = report.target;
  const reason = base ? `the change on ${quote(branch)} does not touch it` : `${quote(branch)} had no such file`;
  if (existing.length > 0 && isSourcePath(text)) return lacking(reason);
  const meant =
    existing.length > 0
      ? undefined
      : change.files.find(({ path, status }) => status !== 'deleted' && isAlmost(nameOf(text), nameOf(path)));
  if (meant) return lacking(`${reason}, though it has ${quote(meant.path)}`, 'doubtful');
  // Its first folder is not in the repository, so it may be a sibling's or a dependency's.
  const [, folder] = /^([\w.-]+)\/.+\/./.exec(text) ?? [];
  const mayLieOutside =
    folder !== undefined && (!isComplete || action !== 'added') && (await findAtTip(`${folder}/`)).length === 0;
  // A data file that the changed code names is one that the program reads or writes, unless its folder is here.
  const mayBeOutput =
    !isSourcePath(text) &&
    change.files.some(({ path, after }) => isSourcePath(path) && after?.text.includes(text)) &&
    (!text.includes('/') ||
      text.startsWith('.') ||
      (await findAtTip(action === 'added' ? text.replace(/[^/]+$/, '') : text)).length === 0);
  return lacking(reason, mayLieOutside || mayBeOutput || (holder && !isSourcePath(holder.path)) ? 'doubtful' : 'sure');
}

const wordsOf = (name: string): string[] => name.split(/[^a-z\d]+/).filter(Boolean);

/** The same name but for a letter, or for one word among several. */
function isAlmost(named: string, actual: string): boolean {
  if (named.split('.').at(-1) !== actual.split('.').at(-1)) return false;
  const [fewer = [], more = []] = [named, actual].map(wordsOf).sort((one, other) => one.length - other.length);
  const lacksWord = fewer.length > 2 && more.length === fewer.length + 1 && fewer.every((word) => more.includes(word));
  // A test and its subject differ by one word too, and so do two numbered files by one letter.
  const isOther =
    /test|spec/.test(named) !== /test|spec/.test(actual) || named.replace(/\D/g, '') !== actual.replace(/\D/g, '');
  return !isOther && (lacksWord || distance(named, actual) <= (named.length >= 12 ? 1 : 0));
}

async function matchDeleted(subject: Subject, facts: Facts, context: ClaimContext): Promise<Match> {
  const { text } = subject;
  const { change, findAtTip } = facts;
  const found = change.find(text);
  const gone = found.find(({ file, path }) => file.status === 'deleted' || path === file.oldPath);
  const existing = await findAtTip(text);
  if (gone) {
    // Only the folder or the file that the change took something from is meant, not its namesakes.
    const meant = text.endsWith('/')
      ? gone.path.slice(0, gone.path.toLowerCase().indexOf(text.toLowerCase()) + text.length)
      : undefined;
    const left = existing.filter((path) => (meant ? path.startsWith(meant) : path === gone.path));
    if (left[0])
      return contradicted(
        meant ? `${quote(meant)} still has ${count(left.length, 'file')}` : `${quote(left[0])} is there again`,
      );
    return gone.file.status === 'deleted' || subject.isRenamed
      ? shownAt({ ...gone.file, path: gone.path }, undefined, `${quote(meant ?? gone.path, 200)} is gone`, true)
      : UNCHECKED;
  }
  const edited = found[0]?.file;
  const path = edited?.path ?? existing[0];
  const holder = holderOf(change.files, subject);
  if (!path || (holder && !edited)) return UNCHECKED;
  // A renamed file often leaves a link under its old name.
  if (edited && (await linksToChange([path], facts, context))) return UNCHECKED;
  const how = edited ? `, and the change ${edited.status === 'added' ? 'adds' : 'only edits'} it` : '';
  const isAmbiguous = !edited && existing.length > 1 && !text.endsWith('/') && !existing.includes(text);
  return contradicted(`${quote(path)} still exists${how}`, isAmbiguous ? 'doubtful' : 'sure');
}
