import type { Result } from '../judge/result.js';
export declare const renderJson: (value: object) => string;
/** The same text as `renderJson` gives, in pieces. As one string, 100,000 claims would double the run's memory. */
export declare function jsonPieces(result: Result): Generator<string>;
