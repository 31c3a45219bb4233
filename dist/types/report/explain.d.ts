import type { Decision } from './table.js';
import type { Report } from './types.js';
/** One thing that the reader made of a line. */
export interface Remark {
    line: number;
    /** What it was read as: "claim (work)", "passed over". */
    as: string;
    /** The part of the line that it concerns, unless that is all of it. */
    part?: string;
    reasons: readonly Pick<Decision, 'name'>[];
}
export interface Explanation {
    report: Report;
    /** The lines that are not blank. */
    lines: {
        line: number;
        text: string;
        remarks: Remark[];
    }[];
}
/** How the reader takes each line of a text, and why. A handoff is read as a file, anything else as an agent's description. */
export declare function explainReport(input: string | Uint8Array, isHandoff?: boolean): Explanation;
