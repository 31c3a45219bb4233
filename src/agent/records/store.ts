import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as z from 'zod/mini';
import { CheckError, codeOf } from '../../errors.js';
import { readEnd } from '../../files/read.js';
import type { Checkout } from '../../git/checkout.js';
import { quote } from '../../text/quote.js';

/** Longer than another agent's append takes. */
const SETTLING_MS = 10;

export type RecordStore = Pick<Checkout, 'commonDirectory'>;

const pathOf = ({ commonDirectory }: RecordStore, name: string): string =>
  join(commonDirectory, 'pushproof', `${name}.jsonl`);

/** Appends one line in one write, which the system keeps whole among many writers. A log that has grown to twice `kept` bytes loses its older half. */
export async function appendRecord(
  checkout: RecordStore,
  name: string,
  record: { version: 1 },
  kept = Number.POSITIVE_INFINITY,
): Promise<void> {
  const path = pathOf(checkout, name);
  const endsMidLine = (): boolean => !['', '\n'].includes(readEnd(path, 1));
  try {
    mkdirSync(dirname(path), { recursive: true });
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > 2 * kept) {
      const { writeAtomically } = await import('../../files/edit.js');
      writeAtomically(path, readEnd(path, kept).replace(/^.*\n?/, ''));
    }
    if (endsMidLine()) await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    // A line that a crash tore must not take this one with it.
    appendFileSync(path, `${endsMidLine() ? '\n' : ''}${JSON.stringify(record)}\n`, { mode: 0o600 });
  } catch (error) {
    throw new CheckError(
      `Nothing was stored, since ${quote(path, 200)} could not be written (${codeOf(error)}); check its permissions and the disk.`,
    );
  }
}

/** The records in the last `bytes` of a file, oldest first. A torn line, or one of a later version, is passed over. */
export function readRecords<T>(
  checkout: RecordStore,
  name: string,
  schema: z.ZodMiniType<T>,
  bytes = Number.POSITIVE_INFINITY,
  holding = '',
): T[] {
  return readEnd(pathOf(checkout, name), bytes)
    .split('\n')
    .filter((line) => line.includes(holding))
    .flatMap((line) => {
      try {
        return [schema.parse(JSON.parse(line))];
      } catch {
        return [];
      }
    });
}
