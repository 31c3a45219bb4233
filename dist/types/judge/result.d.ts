import type { ClaimKind } from '../report/types.js';
import type { Location, Source } from '../resolve/types.js';
import type { RuleId } from '../rules/index.js';
import type { Severity } from '../rules/rule.js';
export type Verdict = 'verified' | 'rejected' | 'none' | 'error';
export type ReportVerdict = 'verified' | 'rejected' | 'superseded' | 'waived' | 'no-claims';
export type ProofState = 'ok' | 'missing' | 'wrong';
export interface Finding {
    rule: RuleId;
    severity: Severity;
    line?: number;
    message: string;
    /** A sentence of advice, then each command to run on a line of its own. */
    fix: string;
    /** A short piece of the line, with credentials masked. */
    excerpt?: string;
    /** Findings with one cause have the same value here. */
    cause?: string;
    timeline?: {
        at: string;
        event: string;
    }[];
}
export interface ClaimResult {
    line: number;
    verdict: 'verified' | 'rejected';
    kind: ClaimKind;
    text: string;
    commits: string[];
    /** `report`: backed only by the commit stated for the whole report. */
    backing: 'own' | 'report' | 'none';
}
export interface CommitResult {
    cited: string;
    line: number;
    /** The full hash, where the remote has the commit. */
    sha: string | null;
    state: Location['state'];
    rewrittenTo?: string;
}
export interface ReportResult {
    source: Source & {
        author?: string;
        agent?: string;
        pullRequest?: number;
    };
    verdict: ReportVerdict;
    proofs: {
        hash: ProofState;
        log: ProofState;
        remote: ProofState;
    };
    /** The commit of the branch at which the evidence was taken. */
    evidenceTip?: string;
    claims: ClaimResult[];
    commits: CommitResult[];
    findings: Finding[];
    supersededBy?: Source;
    waiver?: Waiver;
}
export interface Waiver {
    by: string;
    reason: string;
    url?: string;
}
export interface Result {
    version: 1;
    verdict: Verdict;
    /** About the pull request or the branch as a whole. */
    findings: Finding[];
    reports: ReportResult[];
    branch?: string;
    head?: string;
    mode?: 'enforce' | 'warn';
    /** Why the check could not run, where the verdict is `error`. */
    error?: string;
    /** The waiver that covers `missing-report`. */
    waiver?: Waiver;
}
export declare const isError: ({ severity }: Finding) => boolean;
export declare function verdictOf(reports: readonly ReportResult[], findings: readonly Finding[]): Verdict;
export declare const failedResult: (error: string) => Result;
export declare const emptyResult: () => Result;
/** Several pull requests' results as one, with the worst verdict. */
export declare function combine(results: readonly Result[]): Result;
