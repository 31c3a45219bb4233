import { type Report } from './types.js';
/** Reads a report's claims, citations and pasted git output. It is pure, and never throws on any input. */
export declare function parseReport(input: string | Uint8Array): Report;
export declare function unreadable(problem: string): Report;
