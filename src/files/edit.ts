import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { CheckError, codeOf } from '../errors.js';
import { quote } from '../text/quote.js';
import { fileError } from './errors.js';
import { removeLeftovers, temporaryPathFor } from './temporary.js';

const MAX_LINKS = 40;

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
      `The file ${quote(path, 200)} is not UTF-8${bytes.includes(0) ? ' text (it holds NUL bytes)' : ''}, so it was left untouched; save it as UTF-8 and run again.`,
    );
  return bytes.toString('utf8');
}

/** Resolves symbolic links, even to a file that does not exist yet. */
function targetOf(path: string, hops = 0): string {
  const isLink = hops < MAX_LINKS && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)), hops + 1) : path;
}

/** Replaces a file atomically, keeping its mode and any symbolic link to it. */
export function writeAtomically(path: string, content: string | Buffer): void {
  try {
    const target = targetOf(path);
    removeLeftovers(target);
    writeFileSync(target, content, { tmpCreate: temporaryPathFor });
  } catch (error) {
    throw fileError(path, error);
  }
}

export const lineEndOf = (text: string | undefined): string =>
  ['\r\n', '\n', '\r'].find((lineEnd) => text?.includes(lineEnd)) ?? '\n';

/** The text with these lines after it, and a blank line between. */
export function withBlock(text: string | undefined, lines: readonly string[]): string {
  const lineEnd = lineEndOf(text);
  const gap = text?.trim() ? lineEnd.repeat(/[\r\n]$/.test(text) ? 1 : 2) : '';
  return `${text ?? ''}${gap}${lines.join(lineEnd)}${lineEnd}`;
}
