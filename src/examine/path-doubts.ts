// Why a report may be honest though no commit touches a path that it names.
import { distance } from 'fastest-levenshtein';
import { mapAll } from '../collections.js';
import type { Subject } from '../report/types.js';
import { isDependencyPath, isSourcePath } from '../text/file-kinds.js';
import { nameOf } from '../text/path.js';
import { finderAtTip, type Grounds } from './grounds.js';

const MAX_NAMESAKES = 5;

/** It is a symbolic link to a changed file, as `CLAUDE.md` often is. */
export async function linksToChange({ text }: Subject, { report, whole }: Grounds): Promise<boolean> {
  const tip = report.timing.tipThen ?? report.target.head;
  if (!tip) return false;
  const paths = (await finderAtTip(report))(text).slice(0, MAX_NAMESAKES);
  const targets = await mapAll(paths, (path) => report.repository.linkTarget(tip, path));
  return (await whole()).files.some(({ path }) => targets.includes(path));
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

/** A changed file that the report may have misspelt or put in the wrong folder, where no file has the path that it gives. */
export async function nearMiss({ text }: Subject, { report, whole }: Grounds): Promise<string | undefined> {
  const near = (await whole()).files.find(({ path, after }) => after && isAlmost(nameOf(text), nameOf(path)));
  return near && (await finderAtTip(report))(text).length === 0 ? near.path : undefined;
}

/** Its first folder is not in the repository. A handoff may then speak of a sibling, and a change of a dependency that it names. */
export async function mayLieOutside(
  { text, action }: Subject,
  { report, whole, isComplete }: Grounds,
): Promise<boolean> {
  const [, folder] = /^([\w.-]+)\/.+\/./.exec(text) ?? [];
  if (!folder) return false;
  const isDependency = async (): Promise<boolean> =>
    action !== 'added' &&
    (await (await whole()).texts()).read.some(
      ({ path, after }) => isDependencyPath(path) && after.text.includes(folder),
    );
  return (!isComplete || (await isDependency())) && (await finderAtTip(report))(`${folder}/`).length === 0;
}

/**
 * A data file that the changed code names is one that the program reads or writes. One that is said to be added to a
 * folder of the repository is more likely one that was never committed.
 */
export async function mayBeOutput({ text, action }: Subject, { report, whole }: Grounds): Promise<boolean> {
  const { read } = await (await whole()).texts();
  if (isSourcePath(text) || !read.some(({ path, after }) => isSourcePath(path) && after.text.includes(text)))
    return false;
  if (!text.includes('/') || text.startsWith('.')) return true;
  return (await finderAtTip(report))(action === 'added' ? text.replace(/[^/]+$/, '') : text).length === 0;
}
