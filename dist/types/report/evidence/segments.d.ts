import type { Layout } from '../markdown/layout.js';
import type { Segment } from './segment.js';
export interface Transcript {
    segments: Segment[];
    /** The lines that are commands, with their blocks. */
    commandLines: Map<number, number>;
}
/** Cuts the author's lines into commands with their output. It reads raw lines, since Markdown mangles unfenced output. */
export declare function segmentsOf({ lines, codeBlocks }: Layout): Transcript;
