import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { CheckError, codeOf } from './errors.js';
import { decodeAsWritten, MAX_BYTES } from './text/decode.js';
import { quote } from './text/quote.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist; check the path',
  EISDIR: 'is a folder; name a file in it',
  EACCES: 'is not open to you; check its permissions',
};

const failure = (path: string, error: unknown): CheckError =>
  new CheckError(
    `The file ${quote(path, 200)} ${CAUSES[codeOf(error) ?? ''] ?? `could not be used (${codeOf(error)})`}.`,
  );

/** Reads one byte past the size limit at most, so that an oversized file is refused at once. */
export function readInputFile(path: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const buffer = Buffer.allocUnsafe(MAX_BYTES + 1);
    let size = 0;
    for (let read = 1; read > 0 && size < buffer.length; size += read)
      read = readSync(descriptor, buffer, size, buffer.length - size, null);
    return Buffer.from(buffer.subarray(0, size));
  } catch (error) {
    throw failure(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export async function readStandardInput(limit = MAX_BYTES): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** The text of a file, or of standard input for `-`. */
export async function readText(path: string, what: string): Promise<string> {
  const { text, problem } = decodeAsWritten(path === '-' ? await readStandardInput() : readInputFile(path));
  if (text === undefined) throw new CheckError(`The ${what} ${problem}; give it as UTF-8 text of at most 2 MiB.`);
  return text;
}

/** The last bytes of a file, or nothing if there is no such file. */
export function readEnd(path: string, bytes: number): string {
  let descriptor: number;
  try {
    descriptor = openSync(path, 'r');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return '';
    throw error;
  }
  try {
    const { size } = fstatSync(descriptor);
    const buffer = Buffer.alloc(Math.min(size, bytes));
    return buffer.toString('utf8', 0, readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
  } finally {
    closeSync(descriptor);
  }
}

/** A file that is about to be edited, or nothing if there is none. One that would not be written back unchanged is refused. */
export function readForEditing(path: string): string | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw failure(path, error);
  }
  const text = bytes.toString('utf8');
  if (text.includes('\0') || !Buffer.from(text).equals(bytes))
    throw new CheckError(
      `The file ${quote(path, 200)} is not UTF-8, so it was left untouched; save it as UTF-8 and run again.`,
    );
  return text;
}

/** A reader sees the old file or the new, never half of one. A symbolic link and the file's mode are kept. */
export function writeAtomically(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(temporary, text, { mode: statSync(target, { throwIfNoEntry: false })?.mode });
    renameSync(temporary, target);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw failure(path, error);
  }
}
