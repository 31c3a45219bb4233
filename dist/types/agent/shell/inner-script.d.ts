/** Where a shell that these words start gets its script: from `text`, from a `file`, or else from its input. */
export declare function innerScriptOf(words: readonly string[]): {
    text?: string;
    file?: string;
    args: string[];
} | undefined;
