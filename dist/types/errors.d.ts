/** A check that could not run. Its message is one sentence for the user, with the cause and the mend. */
export declare class CheckError extends Error {
    readonly name = "CheckError";
    /** Each of the CLI's bundles has its own copy of this class. */
    static [Symbol.hasInstance](value: unknown): value is CheckError;
}
export declare function messageOf(error: unknown): string;
/** The `code` of a failed system call, such as ENOENT. */
export declare function codeOf(error: unknown): string | undefined;
