import type { Decision } from '../table.js';
import { type Report } from '../types.js';
import { type Passage } from './passages.js';
import type { Assertion } from './sentence.js';
type Outline = Pick<Report, 'claims' | 'described' | 'names' | 'admissions' | 'formLines' | 'citations' | 'labels' | 'opening' | 'hasOpenTasks' | 'hasNarration'>;
/** Is told how each sentence, item, row and heading was read. */
export type Observer = (reading: Reading) => void;
export interface Reading {
    line: number;
    text: string;
    reasons: readonly Decision[];
    described?: Decision;
    asides: Assertion['asides'];
}
/** Walks the passages in order, and gives each claim the commits that its place in the document lends it. */
export declare function readOutline(passages: Iterable<Passage>, observe?: Observer): Outline;
export {};
