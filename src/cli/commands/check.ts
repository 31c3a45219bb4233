import { CheckError } from '../../errors.js';
import { readStandardInput } from '../../files.js';
import type { Format } from '../../render/formats.js';
import { verify } from '../../verify/checkout.js';
import { failedResult } from '../../verify/result.js';
import type { RemoteOptions } from '../options.js';
import { printResult, withProgress } from '../terminal.js';

export async function check(
  names: readonly string[],
  { format, ...options }: RemoteOptions & { format: Format },
): Promise<void> {
  const report = names.includes('-') ? await readStandardInput() : undefined;
  const files = names.filter((name) => name !== '-');
  const result = await verify({ ...options, report, files, onFetch: withProgress }).catch((error: unknown) => {
    if (error instanceof CheckError) return failedResult(error.message);
    throw error;
  });
  printResult(result, format);
}
