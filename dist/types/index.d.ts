import { type CustomAgent } from './report/authors/identify.js';
import type { Surface } from './report/types.js';
export { CheckError } from './errors.js';
export type { CustomAgent } from './report/authors/identify.js';
export { parseReport } from './report/parse.js';
export type { Citation, Claim, Evidence, Report, Surface } from './report/types.js';
export type { RuleId } from './rules/index.js';
export { type VerifyOptions, verify } from './verify/checkout.js';
export type { ClaimResult, CommitResult, Finding, ReportResult, Result, Verdict } from './verify/result.js';
export interface Post {
    surface: Surface;
    author: string;
    authorType: 'User' | 'Bot';
    /** GitHub gives null for an empty description. */
    body: string | null;
}
/** Whether the gate would judge this post. `agents` is the config's key of that name. */
export declare function isReport(post: Post, options?: {
    agents?: readonly CustomAgent[];
}): boolean;
