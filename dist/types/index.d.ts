import { type Report } from './public-types.js';
import { type CustomAgent } from './report/authors/identify.js';
import type { Surface } from './report/types.js';
export type { VerifyOptions } from './check/options.js';
export { verify } from './check/verify.js';
export { CheckError } from './errors.js';
export type { ClaimResult, CommitResult, CommitSummary, Finding, ReportResult, Result, Shown, Support, Unmentioned, Verdict, } from './judge/result.js';
export type { Logger } from './log.js';
export type { Citation, Claim, Report } from './public-types.js';
export type { CustomAgent } from './report/authors/identify.js';
export type { Evidence, Surface } from './report/types.js';
export type { RuleId } from './rules/index.js';
/** Reads a report's claims, citations and pasted git output. It is pure, and never throws on any input. */
export declare const parseReport: (input: string | Uint8Array) => Report;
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
