import type { Change, FileLine } from '../change/change.js';
import { unique } from '../collections.js';
import type { Subject } from '../report/types.js';
import { amountOf, areEqual, literalOf, quoteCode, quoteValue, unquoted } from '../text/literals.js';
import { quote } from '../text/quote.js';
import { fold, stemsOf } from '../text/words.js';
import { lookupKey } from './spelling.js';
import {
  ABSENT,
  contradicted,
  contradictedAt,
  filesNamedBy,
  lacking,
  type Match,
  type Matcher,
  noneOf,
  shownAt,
  UNCHECKED,
} from './types.js';
import { limitFor } from './unread.js';

export const matchValue: Matcher = (subject, { change }) => {
  if (subject.kind === 'version') return matchVersion(subject, change);
  const match = matchLiteral(subject, change);
  const isOpen = subject.action === 'mentioned' && match.state === 'unchecked';
  const wanted = String(literalOf(subject.text) ?? unquoted(subject.text));
  const hasIt = ({ text }: { text: string }): boolean => fold(text).includes(fold(wanted));
  return isOpen && !subject.unit && !change.files.some(({ added }) => added.some(hasIt)) ? ABSENT : match;
};

/** Seconds and milliseconds, a share and a percentage, or two sizes. */
const UNIT_FACTORS = [60, 100, 1000, 1024, 3600, 60_000, 1e6, 2 ** 20];
const differsByUnit = (one: unknown, other: unknown): boolean =>
  UNIT_FACTORS.some((factor) => Number(one) * factor === Number(other) || Number(other) * factor === Number(one));

const FILLERS = 'the default max maximum min minimum num millis secs seconds minutes bytes';

/** The one changed name that plain words fit, as "the page size" fits `PAGE_SIZE`. The last words count most. */
function nameFor(words: string, change: Change): string | undefined {
  const changed = change.files
    .filter(({ kind }) => kind === 'source' || kind === 'data')
    .flatMap(({ after, added }) => {
      const lines = new Set(added.map(({ number }) => number));
      return after?.definitions.filter(({ line, value }) => value !== undefined && lines.has(line)) ?? [];
    });
  let names = unique(changed.map(({ name }) => name));
  for (const [at, stem] of [...stemsOf(words)].reverse().entries()) {
    const fitting = names.filter((name) => stemsOf(name).has(stem));
    if (fitting.length === 0 && at === 0) return undefined;
    if (fitting.length > 0) names = fitting;
  }
  const [name = ''] = names;
  // "The pool size" is not `PAGE_SIZE`: each has a word that the other lacks.
  const hasMore = (one: string, other: string): boolean =>
    [...stemsOf(one)].some((stem) => !stemsOf(`${other} ${FILLERS}`).has(stem));
  return names.length === 1 && !(hasMore(name, words) && hasMore(words, name)) ? name : undefined;
}

function matchLiteral(subject: Subject, change: Change): Match {
  const { text, unit } = subject;
  const of = (subject.isInWords && nameFor(subject.of ?? '', change)) || (subject.of ?? '');
  const key = lookupKey(of);
  const wanted = literalOf(text) ?? unquoted(text);
  const wantedAmount = unit ? amountOf(`${text} ${unit}`) : undefined;
  const places = filesNamedBy(subject, change);
  const edited = [...change.definitionsOnlyIn('after', key), ...change.editedDefinitions(key)];
  const held = (edited.length > 0 ? edited : change.definitions('after', key))
    .filter(({ file }) => (places.size > 0 ? places.has(file) : file.kind === 'source' || file.kind === 'data'))
    .flatMap(({ file, definition: { name, value, line, kind } }) => {
      if (value === undefined) return [];
      const literal = literalOf(value) ?? (file.kind === 'data' && kind === 'key' ? value : undefined);
      const amount = wantedAmount && amountOf(value, name);
      // A unit that is no measure, as in "5 retries", says nothing against the number.
      const isSame = wantedAmount ? amount && areEqual(amount, wantedAmount) : literal === wanted;
      const isComparable = unit
        ? amount !== undefined && amount.of === wantedAmount?.of
        : typeof literal === typeof wanted && (subject.isWrittenAsCode === true || !differsByUnit(literal, wanted));
      return { file, line, name, value, isSame, isComparable };
    });
  const right = held.find(({ isSame }) => isSame);
  if (right)
    return edited.length > 0
      ? shownAt(right.file, right.line, `${quote(right.name)} is now ${quoteValue(right.name, right.value)}`)
      : UNCHECKED;
  const [first] = held;
  const isOnItsLine = change
    .linesWith('added', key)
    .some(
      ({ file, line }) =>
        file.kind !== 'document' &&
        file.kind !== 'test' &&
        line.code.split(/[^\w.-]+/).some((word) => (literalOf(word) ?? word) === wanted),
    );
  if (!first || (isOnItsLine && !unit) || !held.every(({ isComparable }) => isComparable)) return UNCHECKED;
  const reason = `${quote(first.file.path)} gives ${subject.isInWords ? quote(first.name) : 'it'} ${quoteValue(first.name, first.value)}, on line ${first.line}`;
  return contradictedAt(
    first.file,
    first.line,
    contradicted(reason, edited.length > 0 ? 'sure' : 'doubtful', 'wrong-value'),
  );
}

const VERSION = /(?<![\w.])v?(\d+(?:\.\d+)*(?:-[a-z]+[.\d]*)?)(?![\w-])/gi;

/** Whether a stated version fits a written one: "5.2" fits 5.2.1, and "5.2.0" fits 5.2. */
const isSameVersion = (said: string, written: string): boolean =>
  `${written}.`.startsWith(`${said}.`) ||
  written.startsWith(`${said}-`) ||
  (written.includes('.') && said.replace(/(?:\.0)+$/, '') === written.replace(/(?:\.0)+$/, ''));

/** Whether a line's capped range allows the version, as `>=8.3,<10` allows 9.0. */
function isBelowCap(version: string, line: string): boolean {
  const [, floor = '0'] = />=? ?v?(\d[\d.]*)/.exec(line) ?? [];
  const [, cap] = /[,"' \w]<=? ?v?(\d[\d.]*)/.exec(line) ?? [];
  const compare = new Intl.Collator('en', { numeric: true }).compare;
  return cap !== undefined && compare(floor, version) <= 0 && compare(version, cap) < 0;
}

function matchVersion(subject: Subject, change: Change): Match {
  const { text, of } = subject;
  const versionsOn = (line: string): string[] => [...line.matchAll(VERSION)].map(([, version = '']) => version);
  const has = ({ line }: FileLine): boolean => versionsOn(line.text).some((version) => isSameVersion(text, version));
  const added = change.files.flatMap((file) =>
    file.added.filter((line) => /\d/.test(line.text)).map((line) => ({ file, line })),
  );
  const isManifest = ({ file }: FileLine): boolean =>
    file.kind === 'data' || file.kind === 'source' || file.kind === 'lock';
  const name =
    of &&
    new RegExp(
      `(?<![\\w@/-])(?:[\\w.@-]+[/:])*${of.replace(/[^\w]/g, '\\$&').replace(/\\?[_-]/g, '[_-]')}(?:[_-]?version|/v\\d+)?(?![\\w/-])`,
      'i',
    );
  // XML, TOML tables and lock files give the name a line or two above the version.
  const isOfName = ({ file, line: { number, text: own } }: FileLine): boolean => {
    const from = /^\W*version\b/i.test(own) ? number - 2 : number;
    return name
      ? name.test(
          file.after?.text
            .slice(file.after.offsetOf(Math.max(1, from)), file.after.offsetOf(number + 1))
            .slice(0, 1000) ?? '',
        )
      : false;
  };
  const own = added.filter((each) => isManifest(each) && isOfName(each));
  const right =
    own.find(has) ??
    (of
      ? undefined
      : added.find((each) => isManifest(each) && has(each) && /version/i.test(`${each.file.path} ${each.line.text}`)));
  if (right)
    return shownAt(
      right.file,
      right.line.number,
      `${of ? quote(of) : 'The version'} is now ${quote(versionsOn(right.line.text).find((each) => isSameVersion(text, each)) ?? text)}`,
    );
  const other = own.find(
    ({ file, line }) =>
      file.kind === 'data' && versionsOn(line.code).some((version) => version.includes('.') || !text.includes('.')),
  );
  const isInLock =
    added.some((each) => each.file.kind === 'lock' && has(each)) ||
    change.files.some(({ kind, limit }) => kind === 'lock' && limit);
  if (other && isBelowCap(text, other.line.code)) return UNCHECKED;
  // A range allows the version that the lock file then gives.
  if (
    other &&
    !(isInLock && versionsOn(other.line.code).some((version) => version.split('.')[0] === text.split('.')[0]))
  )
    return contradictedAt(
      other.file,
      other.line.number,
      contradicted(
        `${quote(other.file.path)} has ${quoteCode(other.line.text)}, on line ${other.line.number}`,
        'sure',
        'wrong-value',
      ),
    );
  const bare = text.replace(/^(\d+\.\d+)\.0$/, '$1');
  if (change.files.some((file) => file.isOpaque || file.path.includes(bare) || file.after?.text.includes(bare)))
    return UNCHECKED;
  const limit = limitFor(subject, change);
  if (limit) return { state: 'unchecked', limit };
  return lacking(noneOf(change));
}
