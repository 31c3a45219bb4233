import type { Language, Tag } from './language.js';
export interface Sense {
    tag: Tag;
    language: Language;
}
/** A word, a known phrase, a punctuation mark, or a name: code, a quotation, a path, an address or a hash. */
export interface Word {
    text: string;
    kind: 'word' | 'mark' | 'name';
    start: number;
    end: number;
    senses: readonly Sense[];
}
export declare const scan: (text: string) => Word[];
export declare const scanForCues: (text: string) => Word[];
export declare function is(word: Word | undefined, ...tags: Tag[]): boolean;
/** "No" denies a Spanish verb but not a Portuguese one, so grammar words count only within their language. */
export declare function isIn(language: Language, word: Word | undefined, ...tags: Tag[]): boolean;
export declare function mentions(words: readonly Word[], ...tags: Tag[]): boolean;
export declare const isHash: (word: Word | undefined) => boolean;
