import { type Observer } from './claims/outline.js';
import { type Report } from './types.js';
/** Reads a report's claims, citations and pasted git output. It is pure, and never throws on any input. */
export declare function parseReport(input: string | Uint8Array, observe?: Observer): Report;
export declare const unreadable: (problem: string) => Report;
export declare function emptyReport(): Report;
