import type { Unit } from '../markdown/layout.js';
/** A unit as its reader sees it: plain text, without the lines that are pasted output. */
export interface Passage {
    kind: Unit['kind'];
    line: number;
    text: string;
    depth: number;
    list?: number;
    box?: 'ticked' | 'open';
    /** It is ticked by a sign such as ✅, which also marks results and facts. A box marks a task. */
    hasTickSign?: boolean;
    cells?: readonly string[];
    header?: readonly string[];
}
/** A bold or capitalised line acts as a heading below every real one. */
export declare const INFORMAL_HEADING = 7;
export declare function passagesOf(units: readonly Unit[], pasted: ReadonlySet<number>): Generator<Passage>;
export declare function splitSentences(text: string, line?: number): {
    text: string;
    line: number;
}[];
