import type { Prose } from '../text/prose.js';
import type { Flag, SentenceKind } from './labels.js';
import type { Decision } from './table.js';
export type Surface = 'description' | 'comment' | 'review' | 'review-comment' | 'file' | 'stdin';
/**
 * How sure the reader, or a rule, is. What is `sure` can block, what is `doubtful` can only warn, and what is
 * `unlikely` counts only where the repository bears it out.
 */
export type Certainty = 'sure' | 'doubtful' | 'unlikely';
export declare const lessCertain: (one: Certainty, other: Certainty) => Certainty;
export interface Citation {
    /** The digits as written. */
    cited: string;
    line: number;
    /** How sure it is to be a commit. A `doubtful` one is searched for, and an `unlikely` one counts only if already seen. */
    certainty: Certainty;
    /** Named as background ("introduced in", "rebased from"), not as the author's work. */
    isReference?: boolean;
    startsRange?: boolean;
    /** The `owner/name` that a link or the context gives it. */
    repository?: string;
    /** It is part of an address, or follows `name@`, so its form says whose it is. */
    isLinked?: boolean;
    /** It stands in a claim of work, so it is looked up however doubtful it is. */
    isInClaim?: boolean;
    /** The rows that decided its certainty and its role. Pasted output has none. */
    reasons?: readonly Decision[];
}
/** `overall` is "All done" or "Commit: a1b2c3d"; `pushed` only says where the work went; `scope` is "Docs only". */
export type ClaimKind = 'work' | 'overall' | 'pushed' | 'tests' | 'absence' | 'scope';
/** Whether a claim needs a commit and proof. Test results and scopes do not, so they alone make no report. */
export declare const needsProof: ({ kind }: Pick<Claim, 'kind'>) => boolean;
/** `present` is said to be so already, `only` to be the whole of the change, and `mentioned` is named in passing. */
export type Action = 'added' | 'used' | 'changed' | 'removed' | 'present' | 'unchanged' | 'only' | 'mentioned';
/** Further details of a subject. They are read too loosely to block on, but a mismatch withholds the tick. */
export interface Details {
    /** The functions, types or sections that it is put in, or taken from. */
    owners?: readonly string[];
    /** The file that labels its item. */
    file?: string;
    from?: string;
    to?: string;
    /** How its number changed: by this factor, or only in this direction. */
    trend?: number | 'up' | 'down';
    isParameter?: boolean;
}
/** Something that a claim says about the change. */
export interface Subject {
    kind: 'path' | 'name' | 'value' | 'version' | 'tests' | 'scope' | 'count' | 'merge' | 'ci';
    text: string;
    action: Action;
    /** How sure it is that the claim puts it in this change. */
    certainty: Certainty;
    /** The files that a scope names, or those that a name or tests are said to be in. */
    paths?: readonly string[];
    amount?: number;
    /** The name or package that has this value or version. */
    of?: string;
    /** `of` is in plain words, such as "the page size". */
    isInWords?: boolean;
    /** The word after a value, such as "seconds". */
    unit?: string;
    /** The value stands in code with its name, so it is in the code's own unit. */
    isWrittenAsCode?: boolean;
    /** It is called a function or a type, so a use of it will not do. */
    isDeclaration?: boolean;
    /** It may only say what kind of thing is meant, as in "a `retry` check". */
    isModifier?: boolean;
    /** Every use of it is said to be gone, within `paths` if there are any. */
    isEverywhere?: boolean;
    /** It is one end of a rename or a move. */
    isRenamed?: boolean;
    details?: Details;
    /** The tests that are said to pass in CI. */
    testScope?: TestScope;
    /** The plain form that made it a subject, or the classifier's chance. */
    reason: string;
}
export interface Order {
    earlier: Citation;
    later: Citation | {
        postId: number;
    };
}
/** The checks that a sentence, a row or pasted output speaks of. */
export interface TestScope {
    /** Empty where it names none, as in "14 passed". */
    kinds: readonly ('tests' | 'lint' | 'types' | 'build')[];
    suites: readonly ('unit' | 'integration' | 'e2e')[];
    /** Other words that say which tests, such as "parser" or "new". */
    parts: readonly string[];
    files: readonly string[];
    tests: readonly string[];
    /** The words of each test command that it quotes. */
    commands: readonly (readonly string[])[];
    /** It picks single files, tests or packages, or quotes a command that is not known. */
    isFiltered: boolean;
    /** It names no part of the suite. */
    isWhole: boolean;
}
export interface Claim {
    kind: ClaimKind;
    line: number;
    lastLine: number;
    text: Prose;
    /** Its own citations, then those of its parents, children and headings. The first group with a commit backs it. */
    scopes: readonly (readonly Citation[])[];
    /** Commits stated for its paragraph, its section or the whole report, nearest first. */
    fallbacks: readonly (readonly Citation[])[];
    /** Claims of one list or table share a number. */
    list?: number;
    /** Paths said to be changed or, in an absence claim, missing. */
    paths: readonly string[];
    subjects: readonly Subject[];
    order?: Order;
    /** The classifier's chance that it claims what its kind says. */
    chance: number;
    /** How sure it is that the claim is of work which leaves a commit. */
    certainty: Certainty;
    flags: ReadonlySet<Flag>;
    /** It only gives a value, as "Commit: a1b2c3d" does. */
    isField: boolean;
    /** What it says passes, and how many tests that is. */
    testScope?: TestScope;
    testCount?: number;
    /** It is a runner's output, not a sentence. */
    isPasted?: boolean;
}
/** A sentence with a flag, claim or not. */
export interface Statement {
    line: number;
    text: Prose;
    flags: ReadonlySet<Flag>;
    names: readonly string[];
    /** The logins that it names. */
    users: readonly string[];
    /** What it says fails, or was not run. */
    failing?: TestScope;
}
interface Pasted {
    line: number;
    /** Output of one fence, or of one run of unfenced lines, shares a number. */
    block: number;
}
export interface LogEntry {
    commit: Citation;
    /** What the line shows beside the hash and the decoration: the subject, and any fields of a custom format. */
    text: string;
    author?: string;
    date?: string;
    refs: readonly string[];
}
export interface Log extends Pasted {
    kind: 'log';
    entries: LogEntry[];
    order: 'newest-first' | 'oldest-first' | 'either' | 'any';
    /** `head`: the command walks from HEAD unfiltered. `one-line`: from one commit. `several`: from many refs. */
    reach: 'head' | 'one-line' | 'several' | 'unknown';
    /** The `--format` string, where the command shows one. */
    format?: string;
}
/** What the checkout was on. */
export interface Head extends Pasted {
    kind: 'head';
    commit?: Citation;
    branch?: string;
}
export interface Proof extends Pasted {
    kind: 'proof';
    /** `ls-remote` and `push` asked the remote; the others read a tracking ref. */
    via: 'ls-remote' | 'push' | 'rev-parse' | 'status' | 'branch' | 'decoration';
    /** A branch name, or `remote/branch` for a tracking ref. Absent where the output names none. */
    ref?: string;
    commit?: Citation;
    ahead?: number;
    behind?: number;
    failure?: 'rejected' | 'empty' | 'gone';
    /** An unanswered command in a block with no output at all may be an instruction. */
    mayBeInstruction?: boolean;
}
export interface Dirty extends Pasted {
    kind: 'dirty';
    path: string;
}
export interface RemoteUrl extends Pasted {
    kind: 'remote-url';
    url: string;
    via: 'push' | 'remote';
}
export type Evidence = Log | Head | Proof | Dirty | RemoteUrl;
export interface Replacement {
    line: number;
    target: 'all' | 'description' | {
        postId: number;
    };
}
export interface Report {
    /** Why it cannot be read; everything else is then empty. */
    unreadable?: string;
    /** Why some of its characters are lost. */
    encodingWarning?: string;
    claims: Claim[];
    /** What only a description claims: the present tense, the imperative and lists of files. */
    described: Claim[];
    /** The paths and the names in code that it speaks of, outside plans and checks. */
    names: Map<string, number>;
    statements: Statement[];
    /** The lines whose words a template supplied. */
    templateLines: Set<number>;
    evidence: Evidence[];
    /** The last pasted output of a test runner, if it shows a failure. */
    failedRun?: {
        line: number;
        scope: TestScope;
    };
    /** Every hex token that may be a commit, in order. */
    citations: Citation[];
    replaces: Replacement[];
    /** Headings and the labels that open a line, with the title first. */
    labels: Label[];
    /** The author's lines, with what is quoted or hidden left blank. */
    lines: readonly Prose[];
    /** The lines of the author's `> [!NOTE]` blocks. */
    alerts: readonly Prose[];
    /** The author's own words outside pasted output, a line for each line of the source. */
    prose: readonly Prose[];
    /** The lines of each block of pasted git output. */
    blocks: Map<number, LineRange>;
    /** The author's HTML comments. */
    comments: string[];
    /** The sentence that best stands for a post with no claim, such as a description in the present tense. */
    opening?: {
        claim: Claim;
        describesChange: boolean;
    };
    /** It has an unticked box outside its test plan. */
    hasOpenTasks: boolean;
    /** How many of its sentences are of each kind, each counted by its chance. */
    kinds: Record<SentenceKind, number>;
    hasSuggestion: boolean;
}
export interface Label {
    text: Prose;
    line: number;
    isHeading: boolean;
}
export interface LineRange {
    from: number;
    to: number;
}
export declare function citationsOf(item: Evidence): Citation[];
export declare const hasFlag: ({ statements }: Report, flag: Flag) => boolean;
/** Whether a claim has a commit of its own, as opposed to one that it inherits. */
export declare const citesCommit: ({ scopes }: Claim) => boolean;
export {};
