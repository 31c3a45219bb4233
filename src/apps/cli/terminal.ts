import { once } from 'node:events';
import type { Result, Verdict } from '../../judge/result.js';
import { FORMATS, type Format } from '../../render/formats.js';
import { jsonPieces } from '../../render/json.js';

export const EXIT_CODES: Record<Verdict, number> = { verified: 0, none: 0, rejected: 1, error: 2 };
const SLOW_FETCH_MS = 700;

export const useColour = (): boolean => process.stdout.isTTY === true && process.stdout.hasColors();

/** Prints a result and sets the exit code. A failure's sentence goes to standard error, and also into a machine format. */
export async function printResult(result: Result, format: Format): Promise<void> {
  process.exitCode = EXIT_CODES[result.verdict];
  if (result.error) process.stderr.write(`pushproof: ${result.error}\n`);
  if (result.error && format === 'text') return;
  const pieces = format === 'json' ? jsonPieces(result) : [FORMATS[format](result, useColour())];
  // A pipe would otherwise hold in memory all that its reader has not taken yet.
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

/** Counts the seconds of a slow fetch on a terminal, and leaves no trace. */
export async function withProgress<T>(work: Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work;
  const started = Date.now();
  const timer = setInterval(
    () =>
      process.stderr.write(
        `\r\u001b[KFetching history from the remote… ${Math.round((Date.now() - started) / 1000)} s`,
      ),
    SLOW_FETCH_MS,
  );
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (Date.now() - started >= SLOW_FETCH_MS) process.stderr.write('\r\u001b[K');
  }
}

/** Runs the work, and returns the signal that interrupted it, if any. A second signal ends the process. */
export function untilInterrupted(work: () => Promise<void>): Promise<NodeJS.Signals | undefined> {
  let stop: (signal?: NodeJS.Signals) => void;
  return new Promise<NodeJS.Signals | undefined>((resolve, reject) => {
    stop = resolve;
    process.on('SIGINT', stop).on('SIGTERM', stop);
    work().then(() => stop(), reject);
  }).finally(() => process.off('SIGINT', stop).off('SIGTERM', stop));
}
