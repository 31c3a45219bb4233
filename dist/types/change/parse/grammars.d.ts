import type { Parser, Query } from 'web-tree-sitter';
import type { Language } from './languages.js';
export declare const grammarsFolder: () => string;
/** A failure here is ours and not the file's, so it must not pass for a file that does not parse. */
export declare const loadGrammar: (key: Language) => Promise<{
    parser: Parser;
    query: Query;
}>;
