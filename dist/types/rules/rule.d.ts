import type { Citation, Claim } from '../report/types.js';
import type { Case, Facts } from '../resolve/types.js';
export type Severity = 'error' | 'warning' | 'note';
/** What a rule found. Untrusted text in `message` and `fix` must have gone through `quote`. */
export interface Problem {
    line?: number;
    /** What was claimed and what the remote holds. */
    message: string;
    /** What to do about it. */
    fix: string;
    commands?: readonly string[];
    /** The claim or the citation at fault. With neither, the fault is the whole report's. */
    claim?: Claim;
    citation?: Citation;
    /** The highest severity that this instance deserves, whatever the rule is set to. */
    atMost?: Severity;
    /** Findings with one cause are shown together. */
    cause?: string;
    timeline?: readonly {
        at: number;
        event: string;
    }[];
}
/** What is known once every report has its verdict. */
export interface Overview {
    facts?: Facts;
    verified: readonly Case[];
    /** Why the pull request should have a report, where it has none. */
    owesReport?: {
        reason: 'agent';
    } | {
        reason: 'withdrawn';
        name: string;
    };
}
interface Described<Id extends string> {
    id: Id;
    severity: Severity;
    /** One line for help texts and SARIF. */
    summary: string;
}
export interface ReportRule<Id extends string = string> extends Described<Id> {
    check(report: Case): Iterable<Problem>;
}
export interface PullRule<Id extends string = string> extends Described<Id> {
    review(overview: Overview): Iterable<Problem>;
}
export declare const reportRule: <const Id extends string>(rule: ReportRule<Id>) => ReportRule<Id>;
export declare const pullRule: <const Id extends string>(rule: PullRule<Id>) => PullRule<Id>;
export {};
