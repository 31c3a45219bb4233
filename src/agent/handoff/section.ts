import { createHash } from 'node:crypto';
import { CheckError } from '../../errors.js';
import { lineEndOf, withBlock } from '../../files/edit.js';
import { asComment, HANDOFF_MARKER } from '../../report/markers.js';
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

/** The lines between their markers. The closing one lists what was written, to tell it later from what others added. */
export function markSection(style: string, lines: readonly string[]): string[] {
  const written = lines.filter(Boolean).map(fingerprint).join('.');
  return [asComment(`${HANDOFF_MARKER} ${style}`), ...lines, asComment(`/${HANDOFF_MARKER} ${written}`)];
}

/** Puts the section in place of the last one, or after the file's text. Lines that somebody added to the old one move below it. */
export function spliceSection(
  existing: string,
  section: readonly string[],
  path: string,
): { text: string; kept: number } {
  const lineEnd = lineEndOf(existing);
  const lines = existing.split(/(?<=\n)/);
  const start = lines.findLastIndex((line) => OPENING.test(line.replace(/^\ufeff/, '')));
  const end = lines.findIndex((line, at) => at > start && CLOSING.test(line));
  const block = (rows: readonly string[]): string => rows.map((row) => row + lineEnd).join('');
  if (start === -1) return { text: withBlock(existing, section), kept: 0 };
  if (end === -1)
    throw new CheckError(
      `${quote(path, 200)} opens a pushproof section that it never closes, so it was left untouched; remove the opening comment and run again.`,
    );
  const added = addedLines(lines.slice(start + 1, end), CLOSING.exec(lines[end] ?? '')?.[1]?.split('.') ?? []);
  const kept = added.length > 0 ? block(['', '## Captured notes from the last handoff']) + added.join('') : '';
  return {
    text: lines.slice(0, start).join('') + block(section) + kept + lines.slice(end + 1).join(''),
    kept: added.length,
  };
}

/** The lines that were not written, with the blank lines among them. Order tells somebody's code fence from the evidence's. */
function addedLines(lines: readonly string[], written: readonly string[]): string[] {
  const added: string[] = [];
  let next = 0;
  let followsAdded = false;
  for (const line of lines) {
    const at = written.indexOf(fingerprint(line), next);
    const isOurs = at === next || (at > next && !line.startsWith('```'));
    if (line.trim() !== '') followsAdded = !isOurs;
    if (isOurs) next = at + 1;
    else if (followsAdded) added.push(line);
  }
  return added;
}
