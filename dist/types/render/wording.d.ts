import type { ClaimResult, CommitSummary, ReportResult, Shown } from '../judge/result.js';
import { type Finding, type Result } from '../judge/result.js';
import type { Source } from '../resolve/types.js';
import { type RuleId } from '../rules/index.js';
export declare const kindName: ({ kind }: Source) => string;
/** Says that a report must be posted, if one of the findings means that. */
export declare const demandedReport: (findings: readonly Finding[]) => string | undefined;
/** The reports whose claims still speak for the pull request. */
export declare const standingReports: ({ reports }: Result) => ReportResult[];
/** A report's claims without the line that `prove` prints, which says nothing of the change. */
export declare const claimsOfWork: ({ claims }: ReportResult) => ClaimResult[];
/** The claims that still speak for the pull request. One that several reports repeat is there once. */
export declare function standingClaims(result: Result): {
    claim: ClaimResult;
    report: ReportResult;
}[];
/** How much was confirmed, and how much was left out. */
export declare function tallyOf(result: Result): string;
/** Why a passing result may not be called verified: a rule that was lowered, or is only a warning, found a fault. */
export declare function flawOf(result: Result): string | undefined;
export declare function supportTally(claims: readonly ClaimResult[]): string;
export declare const placeName: ({ path, line, isRemoved }: Pick<Shown, 'path' | 'line' | 'isRemoved'>) => string;
export declare function describeSummary({ sha, subject, files, fileCount }: CommitSummary): string;
export declare const unavailableNotes: ({ unavailable }: Result) => string[];
/** The verdict in a few words. */
export declare function headline(result: Result): string;
/** The rules that block, each once. */
export declare function blockingRules({ reports, findings }: Result): RuleId[];
export declare const lacksOnlyProof: (result: Result) => boolean;
/** Findings with one cause, and the one fix that serves them all. */
export interface Group {
    findings: Finding[];
    advice: string;
    commands: string[];
}
/** Catching up comes before a push, and both before what only prints. */
export declare function inRunningOrder(commands: readonly string[]): string[];
export declare function groupByCause(findings: readonly Finding[]): Group[];
export declare const timelineOf: ({ timeline }: Finding) => string;
