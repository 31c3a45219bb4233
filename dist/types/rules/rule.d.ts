import type { Context, ResolvedReport, SourceLocation } from '../history/types.js';
import type { Omission } from '../match/omissions.js';
import type { CheckedRequest } from '../match/requests.js';
import type { Certainty, Citation, Claim, Report } from '../report/types.js';
import type { Prose } from '../text/prose.js';
export type Severity = 'error' | 'warning' | 'note';
export type ProofName = 'hash' | 'log' | 'remote';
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
    /** A `doubtful` problem is a warning at most and contradicts nothing. An `unlikely` one is a note. Default: `sure`. */
    certainty?: Certainty;
    /** It is an error although its rule only warns, unless the config sets the rule's level. */
    blocksByDefault?: boolean;
    /** The config asks for it by name, so it blocks at any level of its rule. */
    isRequired?: boolean;
    /** Where the change shows it. */
    place?: SourceLocation;
    /** The post or issue that it is about, where that is no report. */
    about?: {
        label: string;
        url?: string;
    };
    /** False where no proof can fix this instance, whatever the rule says. */
    isCuredByProof?: false;
    /** Findings with one cause are shown together. */
    cause?: string;
    timeline?: readonly {
        at: number;
        event: string;
    }[];
}
/** What a rule returns. Entries that are `undefined` are skipped. */
export type Problems = Iterable<Problem | undefined> | Promise<Iterable<Problem | undefined>>;
/** An act on the forge that an agent tells of, and that the forge does not show. */
export interface FalseReference {
    kind: 'approval' | 'filed' | 'page';
    text: Prose;
    url?: string;
    /** The logins, or the issues, that are at fault. */
    names: readonly string[];
}
/** What is known once every report has its verdict. */
export interface Overview {
    /** Those that make claims and were not replaced. */
    reports: readonly ResolvedReport[];
    verified: readonly ResolvedReport[];
    /** Absent where there was nothing to verify, so that git was not asked. */
    context?: Context;
    /** Absent where the reports need not speak of the whole change. */
    omissions?: readonly Omission[];
    /** Why the pull request should have a report, where it has none. */
    owesReport?: {
        reason: 'agent';
    } | {
        reason: 'withdrawn';
        name: string;
    };
    /** The claims that were rejected as false, and then taken out with no new commit. */
    withdrawn?: readonly {
        text: string;
        rule: string;
    }[];
    requests?: readonly CheckedRequest[];
    /** Each limit that left criteria unread, as in "Only the first 10 issues". */
    unread?: readonly string[];
    references?: readonly FalseReference[];
}
/** A test run that a hook saw. */
export interface SeenRun {
    isFailed: boolean;
    failed: number;
    /** How many passed, then the other true ways to count them. Empty where the runner printed no number. */
    counts: readonly number[];
    /** Those that its command names, such as `e2e`. */
    suites: readonly string[];
}
export interface SessionTests {
    /** The runs of the code as it is now, oldest first. */
    current: readonly SeenRun[];
    /** The files that changed after the last run. */
    changed: readonly string[];
    /** An unknown script may have run more tests on this code. */
    mayHaveMore: boolean;
}
/** What a rule declares about itself. Nothing outside `rules/` knows a rule by its id. */
export interface Rule<Id extends string = string> {
    id: Id;
    severity: Severity;
    /** One line for help texts and SARIF. */
    summary: string;
    /** The proofs that a finding shows to be absent. */
    lacks?: readonly ProofName[];
    /** The proofs that a finding shows to be wrong: `hash` where it is about a claim, the others where it is not. */
    disproves?: readonly ProofName[];
    /** A finding shows its claim to be false. It does not merely lack proof. */
    contradicts?: boolean;
    /** A finding puts the whole report in doubt, so that nothing in it is confirmed. */
    disputesReport?: boolean;
    /**
     * True proof in another post fixes a finding: any that covers the claims' commits, only a later one, or only the
     * author's or a writer's proof of the tip that the report was written at.
     */
    fixedBy?: 'any-proof' | 'later-proof' | 'proof-of-tip';
    /** Its findings are changes that no report mentions. */
    listsOmissions?: boolean;
    /** Though it contradicts no claim, a reviewer should see its warning before merging. */
    needsLook?: boolean;
    /** The part of the comment that is kept for its findings. */
    part?: 'asked' | 'withdrawn';
    /** Printing the report's line under a finding would add nothing. */
    hidesLine?: boolean;
    /** A finding means that a report must be posted, and this is the verdict in a few words. */
    demandsReport?: string;
    /** What it finds in one report. */
    check?(report: ResolvedReport): Problems;
    /** What it finds in the pull request, or the branch, as a whole. */
    review?(overview: Overview): Problems;
    /** What it finds in an agent's commit that reached the default branch through no pull request. */
    checkPush?(commit: {
        sha: string;
        message: string;
        agent: string;
        branch: string;
    }): Problems;
    /** What it finds in a last message's claims that tests pass, given what the session ran. */
    checkSession?(message: Report, tests: SessionTests): Problems;
}
export declare const defineRule: <const Id extends string>(rule: Rule<Id>) => Rule<Id>;
