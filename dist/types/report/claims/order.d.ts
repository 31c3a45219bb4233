import type { Located } from '../citations/find.js';
import type { Statement } from '../grammar/statement.js';
import type { Order } from '../types.js';
/** The id of the comment or review that a link in the text points at. */
export declare function linkedPost(text: string): number | undefined;
/** Reads "A was committed before B", "B was committed after A", and "Before B, I committed A". */
export declare function readOrder({ words, text }: Statement, located: readonly Located[]): Order | undefined;
