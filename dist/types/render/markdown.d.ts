import type { Result } from '../judge/result.js';
export interface MarkdownOptions {
    /** In characters. Folded detail is cut first, errors last. */
    limit?: number;
    /** Other pull requests on this commit that keep the status from passing. */
    blockedBy?: readonly number[];
}
/** The summary. Whatever a report, a branch or a commit supplied stands in a code span, where it can mention and render nothing. */
export declare function renderMarkdown(result: Result, { limit, blockedBy }?: MarkdownOptions): string;
