import { memoised } from '../collections.js';
import type { Subject } from '../report/types.js';
import { type Diff, fold, type Side, sideOf, type Text } from '../resolve/diff.js';
import { enclosingLines } from '../resolve/lines.js';
import type { Place } from '../resolve/types.js';
import { isBinaryPath, isSourcePath } from '../text/file-kinds.js';
import { pathFinder } from '../text/path.js';
import { listed, quote } from '../text/quote.js';
import type { Grounds } from './grounds.js';
import { isBranchName } from './grounds.js';
import { type Examiner, type Outcome, search, UNKNOWN } from './outcome.js';

/** How a name is looked for: loosely, so as to accuse nobody over its spelling, and as a word, to confirm it. */
export interface Needle {
  folded: string;
  word: RegExp;
}

const escaped = (text: string): string => text.replace(/[^\w]/g, '\\$&');

/** Code rarely spells out `Owner.member` or a whole route, so the last part stands for it. */
export function needleOf({ kind, text }: Pick<Subject, 'kind' | 'text'>): Needle {
  if (kind === 'version')
    return {
      folded: fold(text.replace(/^(\d+\.\d+)\.0$/, '$1')),
      word: new RegExp(`(?<![\\d.])${escaped(text)}(?!\\d)`),
    };
  if (kind === 'path') return { folded: fold(text.replace(/\/$/, '')), word: new RegExp(escaped(text)) };
  const parts = text.split(/[./#:@]+/).filter((part) => /^[\w$-]+$/.test(part) && !text.includes(`/:${part}`));
  const last = (parts.at(-1) ?? text).replace(/^-+(?:no-)?/, '');
  const words = last.split(/[_-]+|(?<=[a-z\d])(?=[A-Z])/).filter(Boolean);
  return {
    folded: fold(last),
    word: new RegExp(`(?<![a-z\\d])_*${words.map(escaped).join('[_-]?')}(?![a-z\\d]|_\\w)`, 'i'),
  };
}

const has = (side: Side, { folded }: Needle): boolean => side.folded().includes(folded);

export const isIn = (text: Text, needle: Needle): boolean =>
  has(text.after, needle) || has(text.before, needle) || fold(text.path).includes(needle.folded);

const firstWith = (side: Side, among: readonly number[], word: RegExp): number | undefined =>
  among.find((at) => word.test(side.lines()[at] ?? ''));

function addedIn({ path, sha, after, diff }: Text, { word }: Needle): Place | undefined {
  const at = firstWith(after, diff()?.added ?? [], word);
  return at === undefined ? undefined : { sha, path, line: at + 1 };
}

function removedIn({ path, sha, before, diff }: Text, { word }: Needle): Place | undefined {
  const at = firstWith(before, diff()?.removed ?? [], word);
  return at === undefined ? undefined : { sha, path, line: at + 1, isRemoved: true };
}

/** It opens a block that has a changed line, as the name of a function does. */
function aroundChangeIn({ path, sha, before, after, diff }: Text, { word }: Needle): Place | undefined {
  const { added = [], removed = [] } = diff() ?? {};
  const old = firstWith(before, enclosingLines(before.lines(), removed), word);
  const at =
    firstWith(after, enclosingLines(after.lines(), added), word) ??
    after.lines().indexOf(before.lines()[old ?? -1] ?? '\n');
  return at === -1 ? undefined : { sha, path, line: at + 1 };
}

const SHOWN_BY = { added: [addedIn], removed: [removedIn], changed: [addedIn, aroundChangeIn, removedIn] };

async function lookFor(subject: Subject, needle: Needle, diff: Diff): Promise<Outcome | undefined> {
  const { read, limit } = await diff.texts();
  const holders = read.filter((text) => isIn(text, needle));
  const named = new Set(subject.paths?.flatMap((path) => diff.find(path).map((file) => file.path)));
  const concerned = named.size > 0 ? holders.filter(({ path }) => named.has(path)) : holders;
  // Where it is defined says more than where it is tested or documented.
  const ranked = concerned.toSorted(
    (one, other) => Number(/test|spec|\.md$/i.test(one.path)) - Number(/test|spec|\.md$/i.test(other.path)),
  );
  for (const shows of SHOWN_BY[
    subject.action === 'added' || subject.action === 'removed' ? subject.action : 'changed'
  ]) {
    for (const text of ranked) {
      const place = shows(text, needle);
      if (place) return { state: 'shown', place };
    }
  }
  const hasTrace =
    subject.action === 'removed'
      ? holders.some((text) => mayBeRemoved(text, needle)) ||
        diff.files.some(({ path, after }) => !after && fold(path).includes(needle.folded))
      : holders.length > 0 || diff.files.some(({ path }) => fold(path).includes(needle.folded));
  // A changelog tells of removals that other changes made.
  const isTold =
    holders.some((text) => /changelog|changes\.|release/i.test(text.path) && addedIn(text, needle)) &&
    !read.some(({ path }) => isSourcePath(path) && holders.some((each) => each.path === path));
  if (hasTrace || isTold) return UNKNOWN;
  const isBinary =
    diff.files.length > 0 && (named.size > 0 ? !read.some(({ path }) => named.has(path)) : read.length === 0);
  return limit || isBinary ? { state: 'unknown', limit: limit ?? 'the changed files are binary' } : undefined;
}

function mayBeRemoved({ before, diff }: Text, needle: Needle): boolean {
  if (!has(before, needle)) return false;
  return diff()?.removed.some((at) => fold(before.lines()[at] ?? '').includes(needle.folded)) ?? true;
}

export const describeFiles = ({ files }: Diff): string =>
  listed([...new Set(files.map(({ path }) => path))].map((path, at) => (at < 3 ? quote(path) : path)));

export const examineName: Examiner = async (subject, grounds) => {
  if (isBranchName(subject.text, grounds.report)) return UNKNOWN;
  const needle = needleOf(subject);
  if (subject.action === 'present') return examinePresent(subject, needle, grounds);
  const found = await search(grounds, (diff) => lookFor(subject, needle, diff));
  if (
    found?.state === 'shown' &&
    subject.action === 'added' &&
    !grounds.own &&
    (await isGoneAgain(found.place, needle, grounds))
  )
    return UNKNOWN;
  if (found) return found;
  const diff = await (grounds.own ?? grounds.whole)();
  if (subject.action !== 'removed') {
    // A name is often put in the plural.
    const singular = { ...needle, folded: needle.folded.replace(/(?<=\w{8})s$/, '') };
    if (singular.folded !== needle.folded && (await diff.texts()).read.some((text) => isIn(text, singular)))
      return UNKNOWN;
    const holds =
      diff.files.length > 0 ? `it is in none of the changed files: ${describeFiles(diff)}` : 'the change is empty';
    return { state: 'false', holds };
  }
  const holder = (await diff.texts()).read.find(({ after }) => needle.word.test(after.text));
  const holds = `no removed line has it${holder ? `, and it is still in ${quote(holder.path)}` : ''}`;
  // A rewrite of the branch leaves no record of what one of its commits added and another removed.
  return { state: 'false', holds, isDoubtful: !holder && grounds.report.target.formerTips.length > 0 };
};

/** One commit of the branch added it, and a later one took it out. */
async function isGoneAgain(place: Place | undefined, needle: Needle, { whole, report }: Grounds): Promise<boolean> {
  return place?.sha !== report.target.head && !(await (await whole()).texts()).read.some((text) => isIn(text, needle));
}

/** What was there already need not be in the change, so only a named file can show that it is not. */
async function examinePresent(subject: Subject, needle: Needle, grounds: Grounds): Promise<Outcome> {
  const { repository, timing, target } = grounds.report;
  const sha = timing.tipThen ?? target.head;
  if (!subject.paths || !sha) return (await lookFor(subject, needle, await grounds.whole())) ?? UNKNOWN;
  const files = await repository.files(sha);
  const paths = subject.paths.flatMap(pathFinder([...files.keys()], target.slugs)).slice(0, 20);
  const read = memoised(async (path: string) => {
    const bytes = isBinaryPath(path) ? undefined : await repository.content(files.get(path) ?? '');
    return bytes && !bytes.includes(0) ? sideOf(new TextDecoder().decode(bytes)) : undefined;
  });
  const sides = await Promise.all(paths.map(read));
  for (const [at, side] of sides.entries()) {
    const line = (side?.lines().findIndex((each) => needle.word.test(each)) ?? -1) + 1;
    if (line > 0) return { state: 'shown', place: { sha, path: paths[at] ?? '', line } };
  }
  if (sides.some((side) => !side || has(side, needle))) return UNKNOWN;
  const named = listed(subject.paths.map((path) => quote(path)));
  return { state: 'false', holds: paths.length > 0 ? `${named} does not have it` : `the branch has no file ${named}` };
}
