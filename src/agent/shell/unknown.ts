/** Stands for the output of `pushproof prove`, which is taken only if it is needed. */
export const PROOF_MARK = '\0proof\0';

/** Stands for text that only running the script would tell. No shell word can hold a NUL. */
export const UNKNOWN = /\0\d+\0/g;

let count = 0;

/** Each is another, so that a file can be written and read under a name that is not known. */
export const unknown = (): string => `\0${++count}\0`;

export const isKnown = (text: string | undefined): text is string => text !== undefined && !text.includes('\0');
