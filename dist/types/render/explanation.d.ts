import type { Explanation } from '../report/explain.js';
/** Each line of the text, and under it what it was read as and why. */
export declare function renderExplanation({ report, lines }: Explanation): string;
