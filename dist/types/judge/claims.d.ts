import { type ResolvedReport } from '../resolve/types.js';
import type { ClaimResult } from './result.js';
/** What the rules found, by the claim, the citation or the report that it is about. */
export interface Faults {
    /** Those with an error. */
    rejected: Set<unknown>;
    /** Those found false at any level, with what the repository holds. */
    contradicted: Map<unknown, string>;
    /** Those that may be false. They get no tick. */
    doubted: Set<unknown>;
}
/** Each claim with its verdict, and with how far the change supports it. */
export declare function claimResults(report: ResolvedReport, { rejected, contradicted, doubted }: Faults): Promise<ClaimResult[]>;
