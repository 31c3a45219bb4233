import { createHash } from 'node:crypto';
import { diffArrays } from 'diff';
import { CheckError } from '../../errors.js';
import { lineEndOf, withBlock } from '../../files/edit.js';
import { asComment, HANDOFF_MARKER } from '../../report/markers.js';
import { decode } from '../../text/decode.js';
import { quote } from '../../text/quote.js';

const OPENING = new RegExp(`^<!-- ${HANDOFF_MARKER}(?: \\w+)? -->\\s*$`);
const CLOSING = new RegExp(`^<!-- /${HANDOFF_MARKER}(?: ([\\w.]*))? -->\\s*$`);

const fingerprint = (line: string): string =>
  BigInt(
    `0x${createHash('sha256')
      .update(line.trim().replace(/^[*+] /, '- '))
      .digest('hex')
      .slice(0, 6)}`,
  ).toString(36);

/** Prefixes the fingerprint of a line that came from a note. */
const FROM_NOTE = '_';

/** The line without what an editor or a paste may add, such as non-breaking spaces and colour codes. */
const plain = (line: string): string => decode(line).text ?? line;

/** Wraps lines in markers. The closing one lists their fingerprints, so that later additions can be told apart. */
export function markSection(style: string, lines: readonly string[], fromNotes: readonly string[]): string[] {
  const written = lines.filter(Boolean).map((line) => (fromNotes.includes(line) ? FROM_NOTE : '') + fingerprint(line));
  return [asComment(`${HANDOFF_MARKER} ${style}`), ...lines, asComment(`/${HANDOFF_MARKER} ${written.join('.')}`)];
}

interface Section {
  before: string;
  after: string;
  /** The lines that `handoff` wrote, and those that somebody added. */
  written: string[];
  added: string[];
  /** The written lines that came from a note. */
  fromNotes: string[];
}

/** The file's last marked section, if it has one. */
export function lastSection(existing: string, path: string): Section | undefined {
  const lines = existing.split(/(?<=\n|\r(?!\r?\n))/);
  const start = lines.findLastIndex((line) => OPENING.test(plain(line)));
  const end = lines.findIndex((line, at) => at > start && CLOSING.test(plain(line)));
  if (start === -1) return undefined;
  if (end === -1)
    throw new CheckError(
      `${quote(path, 200)} opens a pushproof section that it never closes, so it was left untouched; remove the opening comment and run again.`,
    );
  const inside = lines.slice(start + 1, end);
  const marks = CLOSING.exec(plain(lines[end] ?? ''))?.[1]?.split('.') ?? [];
  const ours = writtenAmong(
    inside,
    marks.map((mark) => mark.replace(FROM_NOTE, '')),
  );
  const written = [...ours.values()];
  let followsAdded = false;
  const added = inside.filter((line, at) => {
    if (line.trim() !== '') followsAdded = !ours.has(at);
    return followsAdded;
  });
  return {
    before: lines.slice(0, start).join('') + (lines[start]?.startsWith('\ufeff') ? '\ufeff' : ''),
    after: lines.slice(end + 1).join(''),
    written,
    fromNotes: written.filter((line) => marks.includes(FROM_NOTE + fingerprint(line))),
    added,
  };
}

/** The lines that `handoff` wrote, by index. A diff tells them from identical lines that somebody added. */
function writtenAmong(lines: readonly string[], fingerprints: readonly string[]): Map<number, string> {
  const known = new Set(fingerprints);
  const candidates = lines.flatMap((line, at) => {
    const written = [plain(line), line].find((form) => form.trim() !== '' && known.has(fingerprint(form)));
    return written ? [[at, written.trimEnd()] as const] : [];
  });
  const parts =
    diffArrays(
      [...fingerprints],
      candidates.map(([, line]) => fingerprint(line)),
      { maxEditLength: 2000 },
    ) ?? [];
  const isWritten = parts.flatMap(({ added, removed, count }) => (removed ? [] : Array<boolean>(count).fill(!added)));
  return new Map(candidates.filter((_, index) => isWritten[index]));
}

/** Puts the section in place of the last one, or after the file's text. Lines that somebody added to the old one move below it. */
export function spliceSection(existing: string, last: Section | undefined, section: readonly string[]): string {
  if (!last) return withBlock(existing, section);
  const block = (rows: readonly string[]): string => rows.map((row) => row + lineEndOf(existing)).join('');
  const kept =
    last.added.length > 0 ? block(['', '## Captured notes from the last handoff']) + last.added.join('') : '';
  return last.before + block(section) + kept + last.after;
}
