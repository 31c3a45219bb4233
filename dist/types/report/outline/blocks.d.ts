import { type Passage } from './passages.js';
/** A passage in its place. Its parent is the item, the lead-in or the heading that it stands under. */
export interface Block extends Passage {
    parent?: Block;
    sentences: Sentence[];
}
/** A sentence, a heading or a table's row. */
export interface Sentence {
    text: string;
    line: number;
    block: Block;
    /** The label of an earlier sentence on its line, or of a line above it in its paragraph, as in "Next: …". */
    label?: string;
}
/** The label of "Next: write the docs". */
export declare const labelOf: (text: string) => string | undefined;
export declare function ancestorsOf({ parent }: Block): Generator<Block>;
/** Gives each passage its parent and its sentences. */
export declare function blocksOf(passages: Iterable<Passage>): Generator<Block>;
