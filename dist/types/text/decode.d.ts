export type Decoded = {
    text: string;
    warning?: string;
    problem?: undefined;
} | {
    text?: undefined;
    warning?: undefined;
    problem: string;
};
/** Turns a file as it was saved into plain text with the same line numbers, or says why it is not text. */
export declare function decode(input: string | Uint8Array): Decoded;
/** The same, with every character kept but a byte order mark. */
export declare function decodeAsWritten(input: string | Uint8Array): Decoded;
/** A file of a repository, in UTF-8 or by its byte order mark. */
export declare const decodeSource: (bytes: Uint8Array) => string;
/** A branch's name as the reader finds it in pasted output. */
export declare const branchAsRead: (name: string) => string;
