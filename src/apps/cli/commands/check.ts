import { verify } from '../../../check/verify.js';
import { CheckError } from '../../../errors.js';
import { readStandardInput } from '../../../files/read.js';
import { failedResult } from '../../../judge/result.js';
import type { Format } from '../../../render/formats.js';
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
  await printResult(result, format);
}
