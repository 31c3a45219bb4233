/** Stands for the output of `pushproof prove`, which is taken only if it is needed. */
export declare const PROOF_MARK = "\0proof\0";
/** Stands for text that only running the script would tell. No shell word can hold a NUL. */
export declare const UNKNOWN: RegExp;
/** Each is another, so that a file can be written and read under a name that is not known. */
export declare const unknown: () => string;
export declare const isKnown: (text: string | undefined) => text is string;
