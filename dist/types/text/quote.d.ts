/** Somebody else's text on one short line, with no credential, control character or workflow command. */
export declare function excerpt(text: string, limit?: number): string;
/** The excerpt as a code span. Every untrusted value in a message goes through here, so Markdown shows it as text. */
export declare function quote(text: string, limit?: number): string;
export declare const short: (sha: string) => string;
/** One word of a command that the reader may paste into a shell. */
export declare function shellWord(word: string): string;
export declare const count: (amount: number, noun: string) => string;
export declare const LISTED = 3;
/** "a, b and 3 more" */
export declare function listed(items: readonly string[], limit?: number): string;
