/** A check that could not run. Its message is one sentence for the user, with the cause and the mend. */
export class CheckError extends Error {
  override readonly name = 'CheckError';

  /** Each of the CLI's bundles has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): value is CheckError {
    return value instanceof Error && value.name === 'CheckError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a failed system call, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
