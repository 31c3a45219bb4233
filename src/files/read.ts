import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf } from '../errors.js';
import { MAX_BYTES } from '../text/limits.js';
import { fileError } from './errors.js';

/** Reads one byte past the size limit at most, so that an oversized file is refused at once. */
export function readInputFile(path: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    // A pipe or a device has no size.
    const buffer = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size || MAX_BYTES, MAX_BYTES) + 1);
    let size = 0;
    for (let read = 1; read > 0 && size < buffer.length; size += read)
      read = readSync(descriptor, buffer, size, buffer.length - size, null);
    return Buffer.from(buffer.subarray(0, size));
  } catch (error) {
    throw fileError(path, error);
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
