import type { Table } from '../table.js';
import type { Certainty } from '../types.js';
import { type Token } from './token.js';
/** Is this hex token a commit? Whatever is not `sure` is settled by whether the repository has it. */
export declare const CERTAINTY: Table<Token, Certainty>;
