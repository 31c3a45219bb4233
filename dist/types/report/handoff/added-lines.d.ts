import { type Report } from '../types.js';
/** The lines of the handoffs that a branch inherits. */
export interface Inherited {
    has(line: string): boolean;
    /** Whether the line was part of a claim there. An item that moves from a plan to Completed was not. */
    claimed(line: string): boolean;
}
export declare function inheritedLines(versions: readonly Uint8Array[]): Inherited;
/** Narrows a handoff to the claims and evidence that it did not inherit. */
export declare function onlyAdded(report: Report, source: string | Uint8Array, inherited: Inherited): Report;
