import { CheckError } from '../../errors.js';
import { readInputFile, readStandardInput } from '../../files/read.js';
import type { Logger } from '../../log.js';
import { decodeAsWritten } from '../../text/decode.js';

export const readInput = async (path: string): Promise<Buffer> =>
  path === '-' ? readStandardInput() : readInputFile(path);

/** The text of a file, or of standard input for `-`. */
export async function readText(path: string, what: string, log: Logger): Promise<string> {
  const { text, problem, warning } = decodeAsWritten(await readInput(path));
  if (text === undefined) throw new CheckError(`The ${what} ${problem}; give it as UTF-8 text of at most 2 MiB.`);
  if (warning) log.warn(`The ${what} ${warning}; save it as UTF-8.`);
  return text;
}
