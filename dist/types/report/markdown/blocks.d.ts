import { type Token } from 'markdown-it';
/** HTML is dealt with before parsing, and the low nesting limit keeps hostile brackets cheap. */
export declare const markdown: import("markdown-it").MarkdownIt;
/** Hands each block token to `visit` and keeps none, so that memory does not grow with the token count. */
export declare function visitBlocks(source: string, visit: (token: Token) => void): void;
