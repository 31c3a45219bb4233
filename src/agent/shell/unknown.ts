/** A placeholder for the output of `pushproof prove`, which is computed only if it is needed. */
export const PROOF_MARK = '\0proof\0';

/** Matches a placeholder for text that is known only at run time. No real shell word can hold a NUL. */
export const UNKNOWN = /\0\d+\0/g;

let count = 0;

/** Returns a unique placeholder, so that a file can be written and read back under an unknown name. */
export const unknown = (): string => `\0${++count}\0`;

export const isKnown = (text: string | undefined): text is string => text !== undefined && !text.includes('\0');
