/** A file that is about to be edited, or nothing if there is none. One that would not be written back unchanged is refused. */
export declare function readForEditing(path: string): string | undefined;
/** A reader sees the old file or the new, never half of one. A symbolic link and the file's mode are kept. */
export declare function writeAtomically(path: string, content: string | Buffer): void;
export declare const lineEndOf: (text: string | undefined) => string;
/** The text with these lines after it, and a blank line between. */
export declare function withBlock(text: string | undefined, lines: readonly string[]): string;
