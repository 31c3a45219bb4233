import type { Report } from './types.js';
/** The words of some reports, without their grammar. */
export interface Terms {
    stems: ReadonlySet<string>;
    /** Those of the first lines, which say what the change is about. */
    opening: ReadonlySet<string>;
    pairs: ReadonlySet<string>;
    /** Paths and names in code, each with its line. */
    names: ReadonlyMap<string, number>;
    /** What is set as code, whatever it is. */
    spans: readonly string[];
    /** The text itself, without pasted git output, addresses and signatures. */
    text: string;
}
/** `isPlace` picks out the names that say where the work is, such as the branch's, and not what it is. */
export declare function termsOf(reports: readonly Report[], isPlace?: (text: string) => boolean): Terms;
