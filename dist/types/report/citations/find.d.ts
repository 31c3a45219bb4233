import type { Citation } from '../types.js';
export declare const MAX_CITATIONS = 10000;
export interface Located {
    citation: Citation;
    start: number;
    /** It stands where an author gives a claim its commit. */
    isSignOff: boolean;
}
/** What surrounds a piece of text. */
interface Surroundings {
    /** The header of its table column. */
    label?: string;
    /** Code and pasted output are full of hex that is nobody's claim. */
    isCode?: boolean;
    /** Its sentence, a parent or a heading speaks of another repository. */
    repository?: string;
}
export declare const HEX_RUN: RegExp;
/** Every hex token of the text that could be a commit. `line` is that of its first character. */
export declare function findCitations(text: string, line: number, around?: Surroundings): Located[];
export {};
