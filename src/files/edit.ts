import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { CheckError, codeOf } from '../errors.js';
import { quote } from '../text/quote.js';
import { fileError } from './errors.js';

/** A file that is about to be edited, or nothing if there is none. One that would not be written back unchanged is refused. */
export function readForEditing(path: string): string | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw fileError(path, error);
  }
  if (bytes.includes(0) || !isUtf8(bytes))
    throw new CheckError(
      `The file ${quote(path, 200)} is not UTF-8, so it was left untouched; save it as UTF-8 and run again.`,
    );
  return bytes.toString('utf8');
}

/** A reader sees the old file or the new, never half of one. A symbolic link and the file's mode are kept. */
export function writeAtomically(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw fileError(path, error);
  }
}

export const lineEndOf = (text: string | undefined): string => (text?.includes('\r\n') ? '\r\n' : '\n');

/** The text with these lines after it, and a blank line between. */
export function withBlock(text: string | undefined, lines: readonly string[]): string {
  const lineEnd = lineEndOf(text);
  const gap = text?.trim() ? lineEnd.repeat(text.endsWith('\n') ? 1 : 2) : '';
  return `${text ?? ''}${gap}${lines.join(lineEnd)}${lineEnd}`;
}
