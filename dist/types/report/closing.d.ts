import type { Report } from './types.js';
/** The issues that a text closes, and also calls partly done. Each comes with the sentence that says so. */
export declare function partlyClosed({ prose }: Report): {
    issue: string;
    line: number;
    sentence: string;
}[];
