/** A check that could not run. Its message is one sentence for the user, with the cause and the mend. */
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
