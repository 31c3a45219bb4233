import module from 'node:module';
import { setFlagsFromString } from 'node:v8';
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
  // Node 22.10 and later. What it saves after the flags have changed would be of no use at the next start.
  (module as { flushCompileCache?(): void }).flushCompileCache?.();
  // Optimising a grammar takes longer than the parsing, and the process cannot end until that is done.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  const report = names.includes('-') ? await readStandardInput() : undefined;
  const files = names.filter((name) => name !== '-');
  const result = await verify({ ...options, report, files, onFetch: withProgress }).catch((error: unknown) => {
    if (error instanceof CheckError) return failedResult(error.message);
    throw error;
  });
  await printResult(result, format);
}
