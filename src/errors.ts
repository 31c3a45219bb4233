import { quote } from './text/quote.js';

/** A check that could not run. Its message is one sentence for the user, with the cause and the fix. */
export class CheckError extends Error {
  override readonly name = 'CheckError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a failed system call, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** One sentence for any failure. */
export function describeError(error: unknown): string {
  if (error instanceof CheckError) return error.message;
  return `Something failed unexpectedly (${quote(messageOf(error), 200)}); run again, and report it if it persists.`;
}
