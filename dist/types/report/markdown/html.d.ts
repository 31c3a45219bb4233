export interface Visible {
    /** The source with its HTML removed or turned into Markdown, on the same lines. */
    source: string;
    /** The lines of `<pre>` blocks, by index, which `source` leaves blank. */
    preformatted: Map<number, {
        text: string;
        block: number;
    }>;
    comments: string[];
}
/** Removes what is not the author's visible text: comments, HTML quotes and the blocks that other bots inject. */
export declare function stripHtml(text: string): Visible;
