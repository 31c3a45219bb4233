import { type Reader } from './segment.js';
/** Hashes that stand alone on a line, matched in order with the revisions that the commands ask for. */
export declare const readRevParse: Reader;
