import type { Layout } from '../markdown/layout.js';
import type { Evidence, LineRange } from '../types.js';
export interface PastedOutput {
    evidence: Evidence[];
    /** The lines that are commands or their output, and so not the author's prose. */
    lines: Set<number>;
    blocks: Map<number, LineRange>;
}
export declare function readEvidence(layout: Layout): PastedOutput;
