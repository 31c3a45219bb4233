import type { Location, Source } from '../history/types.js';
import type { ClaimKind, Subject } from '../report/types.js';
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
    /** Where the change shows it. */
    place?: LinkedPlace;
    /** The post or issue that it is about, where that is no report. */
    about?: {
        label: string;
        url?: string;
    };
    /** True proof in another post is enough to fix it. */
    isCuredByProof?: boolean;
}
export interface ClaimResult {
    line: number;
    verdict: 'verified' | 'rejected';
    kind: ClaimKind;
    text: string;
    commits: string[];
    /** `report`: backed only by the commit stated for the whole report. */
    backing: 'own' | 'report' | 'none';
    /** How far the diff supports it. The verdict is separate, and also needs proof. */
    support: Support;
    subjects: Pick<Subject, 'kind' | 'text' | 'action'>[];
    /** Where the change shows its paths, names and values. For an `unchecked` claim that may be only an edit. */
    shown?: Shown[];
    /** What was checked and holds, in pushproof's words. The claim may say more. */
    facts?: Fact[];
    /** What the repository holds against a `contradicted` claim. */
    contradiction?: string;
    /** The first commit that an `unchecked` claim cites, for the reader to judge it by. */
    commit?: CommitSummary;
    /** The limit that left it `unchecked`. */
    limit?: string;
}
export type Support = 'confirmed' | 'contradicted' | 'unchecked';
export interface Fact {
    text: string;
    place?: LinkedPlace;
}
export interface Shown extends LinkedPlace {
    subject: string;
    sha: string;
}
export interface LinkedPlace {
    path: string;
    line?: number;
    /** The commit took it out, so the line is counted in the file as it was before. */
    isRemoved?: boolean;
    url?: string;
}
export interface CommitSummary {
    sha: string;
    subject: string;
    /** The first 20 of `fileCount`. */
    files: string[];
    fileCount: number;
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
    /** It was superseded by proof alone, so its claims still stand. */
    isCured?: boolean;
    /** Under `proof: supplied`, the branch's newest commits as the gate found them. */
    supplied?: Pick<CommitSummary, 'sha' | 'subject'>[];
    waiver?: Waiver;
}
export interface Waiver {
    by: string;
    reason: string;
    url?: string;
}
export interface RefusedWaiver {
    by: string;
    why: string;
    url?: string;
}
/** A change that no report accounts for. */
export interface Unmentioned {
    path: string;
    kind: 'tests' | 'ci' | 'dependency' | 'migration' | 'secret' | 'infrastructure' | 'suppression' | 'other';
    /** What the change does to the file, as the rest of a sentence about it. */
    detail: string;
    line?: number;
    url?: string;
}
/** A reviewer's request that an agent says it has dealt with, or a criterion of an issue that the description closes. */
export interface RequestResult extends Pick<ClaimResult, 'text' | 'shown' | 'facts'> {
    url?: string;
    state: 'found' | 'missing' | 'unchecked';
}
export interface Result {
    version: 1;
    verdict: Verdict;
    /** About the pull request or the branch as a whole. */
    findings: Finding[];
    reports: ReportResult[];
    /** Absent where there is no report on a pull request, and no description was given. */
    unmentioned?: Unmentioned[];
    /** The changed files that the config's `must-mention` lists, and that a report does mention. */
    mustMention?: Unmentioned[];
    /** Absent where there are none. */
    requests?: RequestResult[];
    branch?: string;
    head?: string;
    mode?: 'enforce' | 'warn';
    /** Why the check could not run, where the verdict is `error`. */
    error?: string;
    /** The waiver that covers the errors about the pull request as a whole. */
    waiver?: Waiver;
    refusedWaivers?: RefusedWaiver[];
    /** What the forge could not give, so that some checks were left out. */
    unavailable?: ('edit-history' | 'push-history')[];
    configPath?: string;
}
export declare const isError: ({ severity }: Finding) => boolean;
export declare function verdictOf(reports: readonly ReportResult[], findings: readonly Finding[]): Verdict;
export declare const failedResult: (error: string) => Result;
export declare const emptyResult: () => Result;
/** Several pull requests' results as one, with the worst verdict. */
export declare function combine(results: readonly Result[]): Result;
