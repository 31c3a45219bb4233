import type { LogEntry } from '../../report/types.js';
import type { Commit, Identity } from '../../repository/repository.js';

const WORD = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]|[a-z\d\u00c0-\u024f\u0370-\u1fff]+/g;
const ISO_DATE = /\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?(?: ?(?:[+-]\d\d:?\d\d|Z))?)?/g;
const LONG_DATE =
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\w{3} +\d{1,2}|\d{1,2} \w{3})(?: \d{4})?(?: \d\d:\d\d(?::\d\d)?)?(?: \d{4})?(?: [+-]\d{4})?/g;
const AGE_OR_TIME =
  /\b\d+ (?:second|minute|hour|day|week|month|year)s?(?:, \d+ months?)? ago\b|\b\d{10}(?: [+-]\d{4})?\b|\b\d\d[/.-]\d\d(?:[/.]\d{2,4})?\b|\b\d\d:\d\d(?::\d\d)?\b/g;
/** Where a note may begin. After a dash or a comma the text could as well be a rewording, so those need a whole subject. */
const NOTE_START = /\s(?:[←⬅→#([<|✅✓✔👈]|<-|->|\/\/)|\s{2,}|\t|\||（/gu;
const LOOSE_NOTE_START = /\s[—–-]{1,2}\s|[,;]\s/g;
/** "Don't" is read as two words. */
const REVERSING =
  /^(?:revert|reverts|undo|not|no|never|don|without|stop|remove|drop|disable|delete|wip|todo|fixup|draft)$/;
const DAY_MS = 86_400_000;

const wordsOf = (text: string): string[] => text.normalize('NFKC').toLowerCase().match(WORD) ?? [];

/** What is left of a text when its encoding is misread. */
const asciiOf = (text: string): string => text.replace(/[^!-~]/g, '');

/** Whether a pasted line shows this commit's subject: whole, shortened or with a note added, but not reworded. */
export function showsSubject(
  { text, refs }: LogEntry,
  commit: Commit,
  identities: readonly Identity[],
  format: string | undefined,
): boolean {
  if (format !== undefined && !/%[sfB]/.test(format)) return true;
  const subjects = [commit.subject, commit.message.split('\n')[0] ?? ''];
  // Whatever else a known format prints, its fields are checked apart.
  if (text.includes('\ufffd') && subjects.map(asciiOf).includes(asciiOf(text))) return true;
  if (subjects.includes(text) || (format !== undefined && text.includes(commit.subject))) return true;
  const names = [...identities.flatMap(({ author, email }) => [email, author]), commit.committer].filter(Boolean);
  const undecorated = refs.length > 0 ? text.replace(/^[\s|-]*\([^)]*\)/, '') : text;
  const bare = names
    .reduce((rest, name) => rest.replace(name, '  '), undecorated)
    .replace(ISO_DATE, '  ')
    .replace(LONG_DATE, '  ')
    .replace(AGE_OR_TIME, '  ');
  // A subject can hold a date or a name of its own, so the line is also tried with only its leading fields removed.
  const start = undecorated.indexOf(commit.subject);
  const afterFields =
    start > 0 && wordsOf(bare.slice(0, Math.max(0, bare.indexOf(commit.subject.slice(0, 4))))).length === 0
      ? undecorated.slice(start)
      : text;
  if (wordsOf(bare).length === 0) return true;
  return [text, undecorated, bare, afterFields].some((line) =>
    subjects.some((subject) => isShortenedOrNoted(line.replace(/^[\s|:,;<>()[\]—–-]+/, ''), wordsOf(subject))),
  );
}

function isShortenedOrNoted(line: string, subject: readonly string[]): boolean {
  const cuts = (pattern: RegExp): string[] =>
    [...line.matchAll(pattern)].slice(0, 12).map(({ index }) => line.slice(0, index));
  const isWhole = (head: string): boolean => wordsOf(head).join(' ') === subject.join(' ');
  return (
    [line, ...cuts(NOTE_START)].some((head) => isShortened(head, subject)) ||
    [line, ...cuts(LOOSE_NOTE_START)].some(isWhole)
  );
}

/** Words may be left out, and the one before a cut may be incomplete. None may be added, and none skipped that reverses the rest. */
function isShortened(line: string, subject: readonly string[]): boolean {
  const pieces = line.split(/…|\.{2,}|\*{3,}|[[<]redacted[\]>]|\ufffd+[^\s\ufffd]*/i).map(wordsOf);
  let at = 0;
  for (const piece of pieces) {
    for (const [index, word] of piece.entries()) {
      const fits = (actual: string): boolean =>
        actual === word || (index === piece.length - 1 && actual.startsWith(word));
      for (; at < subject.length && !fits(subject[at] ?? ''); at++) if (REVERSING.test(subject[at] ?? '')) return false;
      if (at++ >= subject.length) return false;
    }
  }
  return at > 0;
}

export function showsAuthor(
  { author, text }: LogEntry,
  identities: readonly Identity[],
  format: string | undefined,
): boolean {
  const same = (one: string, other: string): boolean =>
    one.includes('\ufffd')
      ? asciiOf(one) === asciiOf(other)
      : one.trim().normalize().toLowerCase() === other.normalize().toLowerCase();
  if (author !== undefined) {
    const [, name = author, email = ''] = /^([^<]*)<([^>]*)>/.exec(author) ?? [];
    const isRedacted = !/^[^*…]+@[^*…]+$/.test(email) || email.includes('...');
    return identities.some(
      (identity) =>
        (same(name, identity.author) ||
          (/^\W*(?:redacted)?\W*$/i.test(name) && name.length < 12 && /[*.…[]/.test(name))) &&
        (isRedacted || same(email, identity.email)),
    );
  }
  if (format === undefined || format.includes('trunc')) return true;
  return identities.some(
    (identity) =>
      (!/%a[nN]/.test(format) || text.includes(identity.author)) &&
      (!/%a[eE]/.test(format) || text.includes(identity.email)),
  );
}

/** The date that a line shows, if it is not the commit's. A date with no zone may be a day off. */
export function wrongDate(entry: LogEntry, commit: Commit, format: string | undefined): string | undefined {
  const beside = entry.text.replace(commit.subject, '\0');
  const fields =
    format === undefined
      ? beside.includes('\0')
        ? beside.split('\0')[0]
        : ''
      : /%[ac][disID]/.test(format) && beside.includes('\0')
        ? beside
        : '';
  const shown = entry.date ?? fields?.match(ISO_DATE)?.[0] ?? fields?.match(LONG_DATE)?.[0];
  if (shown === undefined || !/\d{4}(?<![+-]\d{4})/.test(shown)) return undefined;
  const hasZone = /:\d\d(?: \d{4})? ?(?:[+-]\d\d:?\d\d|Z)$/.test(shown);
  const time = /^\d{10}\b/.test(shown)
    ? Number(shown.slice(0, 10)) * 1000
    : Date.parse(hasZone || !shown.includes(':') ? shown : `${shown.replace('T', ' ')} +0000`);
  const isDay = !shown.includes(':') && !/^\d{10}/.test(shown);
  const [early, late] =
    hasZone || /^\d{10}/.test(shown) ? [60_000, 60_000] : [0.6 * DAY_MS, (isDay ? 1.5 : 0.5) * DAY_MS];
  const fits = (actual: number): boolean => actual >= time - early && actual <= time + late;
  return Number.isNaN(time) || fits(commit.authoredAt) || fits(commit.committedAt) ? undefined : shown;
}
