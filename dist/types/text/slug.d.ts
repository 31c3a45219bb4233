/** The `owner/name` at the end of a remote's address, in lower case. */
export declare function slugOf(url: string): string;
