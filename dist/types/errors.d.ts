/** A check that could not run. Its message is one sentence for the user, with the cause and the fix. */
export declare class CheckError extends Error {
    readonly name = "CheckError";
}
export declare function messageOf(error: unknown): string;
/** The `code` of a failed system call, such as ENOENT. */
export declare function codeOf(error: unknown): string | undefined;
/** One sentence for any failure. */
export declare function describeError(error: unknown): string;
