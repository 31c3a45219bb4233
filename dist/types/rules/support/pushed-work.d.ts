import type { Claim } from '../../report/types.js';
import type { ResolvedReport } from '../../resolve/types.js';
/**
 * Whether work was pushed that a claim can rest on. `late` work came only after the report. It is `unknown` where the
 * push history that would tell is missing.
 */
export type PushedWork = 'pushed' | 'late' | 'unknown' | 'none';
type WorkKind = 'files' | 'tidying' | 'history';
/** New work needs a push since it was asked for, unless the branch already shows what the claim says. */
export declare function pushedWorkFor(report: ResolvedReport, claim: Claim): Promise<PushedWork>;
export declare function pushedWork(report: ResolvedReport, since?: number, kind?: WorkKind): Promise<PushedWork>;
export {};
