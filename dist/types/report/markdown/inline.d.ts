/** The text that a reader sees, on the same lines. Code keeps its backticks, and a link's address follows its text. */
export declare function plainText(source: string): string;
