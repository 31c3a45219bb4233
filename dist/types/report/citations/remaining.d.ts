import type { Layout } from '../markdown/layout.js';
import type { Citation } from '../types.js';
/**
 * The hashes that neither a claim nor a reader of evidence took: those in code, in quotations and in struck text. They
 * back nothing, and are listed only if the repository has them or the code calls them commits.
 */
export declare function remainingCitations(layout: Layout, pasted: ReadonlySet<number>, known: readonly Citation[]): Citation[];
