import type { Range, Syntax } from './syntax.js';
export declare function scanComments(text: string, path: string): Range[];
/** A definition is a line that opens with a keyword or assigns, and it runs for as long as the lines are indented further. */
export declare function scanLines(text: string, path: string): Syntax;
