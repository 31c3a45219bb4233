import { type Table } from '../table.js';
import type { ClaimKind } from '../types.js';
import type { Passage } from './passages.js';
import { type Topic } from './sections.js';
import { type Assertion, type Sentence } from './sentence.js';
interface RowSigns {
    /** What its text would claim as an item. */
    kind?: ClaimKind;
    isMarkedDone: boolean;
    cites: boolean;
    topic?: Topic;
    namesCheck: boolean;
}
/** Is a table's row a claim? */
export declare const ROWS: Table<RowSigns, ClaimKind | 'as worded' | undefined>;
/** A row is done if a cell says so, or if it gives a commit and no cell says otherwise. */
export declare function readRow({ cells, header, line, text }: Passage, around: Pick<Sentence, 'topic' | 'repository' | 'listed' | 'standing'>): Assertion;
export {};
