import { type Prose } from '../text/prose.js';
import type { Claim, Report } from './types.js';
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
    text: Prose;
}
/** Extracts the reports' words. `isPlace` excludes names that say where the work is, such as the branch's. */
export declare function termsOf(reports: readonly Report[], isPlace?: (text: string) => boolean): Terms;
/** Whether the reports contain this exact text. */
export declare const containsText: ({ text }: Terms, part: string) => boolean;
export declare const stemsOfClaims: (claims: readonly Claim[]) => Set<string>;
/** Whether the reports have a name in any spelling. A short one must be a word of its own. */
export declare const hasName: (terms: Terms, name: string, least?: number) => boolean;
