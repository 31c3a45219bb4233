import { type Word } from '../vocabulary/lexicon.js';
/** Something that a word names and that a change could hold. */
export interface Named {
    kind: 'path' | 'name' | 'value' | 'version' | 'tests';
    text: string;
    /** It is written as code, or spelt as nothing but code is. */
    isCode: boolean;
    /** It is written with brackets, as a function is. */
    isCall?: boolean;
    /** What it is written with, as in `LIMIT = 30`. */
    value?: string;
}
/** What something is set to: a number with its unit, a boolean, a quoted string or a version. */
export declare function valueNamedBy(word: Word, sentence: string): Named | undefined;
/** What a word of the sentence names, going by its shape alone. */
export declare function namedBy(word: Word, sentence: string): Named | undefined;
