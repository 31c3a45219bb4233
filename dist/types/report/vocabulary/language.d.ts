/** Verbs and states. */
interface Predicates {
    /** Past forms that say code was changed: "added". */
    changed: string;
    /** Present forms, which describe a change without saying that it happened: "adds". */
    describes: string;
    /** The form of a to-do item: "add". */
    imperative: string;
    now: string;
    /** States: "done". */
    finished: string;
    /** Past forms that can also be a state: "is fixed". */
    settled: string;
    pushed: string;
    committed: string;
    /** Work that leaves no commit: "read", "investigated". */
    inspected: string;
    /** Past forms that are no work at all, listed so that they are not taken for unknown verbs: "noticed". */
    pondered: string;
    /** States of work that is not done: "planned". */
    unfinished: string;
    unpushed: string;
    absent: string;
    neverDelivered: string;
    thereIsNo: string;
    passing: string;
    /** Verbs that put commits in order: "pre-registered". */
    orders: string;
    /** Verbs whose object may be a request, not a piece of work: "addressed". */
    answers: string;
    /** Verbs that can have a commit as their object: "made". */
    makes: string;
    /** The purpose of an empty commit: "rerun CI". */
    reruns: string;
}
/** Words that govern a verb, or stand between it and its subject. */
interface Grammar {
    /** Denies a verb that follows it. */
    negation: string;
    /** Denies the verb whose subject or object it is. */
    nothing: string;
    /** Makes the verbs after it a plan: "will". */
    hypothetical: string;
    condition: string;
    /** Denies or postpones the verb before it, in languages that put this last. */
    undoesPrevious: string;
    /** May follow a state: "none so far". */
    soFar: string;
    /** Starts a new clause. */
    contrast: string;
    /** Starts a clause whose subject it is. */
    relative: string;
    conjunction: string;
    speaker: string;
    /** Somebody other than the author. */
    bystander: string;
    by: string;
    auxiliary: string;
    pastAuxiliary: string;
    perfect: string;
    /** Shows that a past form two words earlier was an adjective: "deleted rows are". */
    mainVerb: string;
    determiner: string;
    pronoun: string;
    preposition: string;
    adverb: string;
    /** Leads from a change to the place where it was made: "in". */
    place: string;
    /** Makes a path after it a reference: "described". */
    refers: string;
    before: string;
    after: string;
}
/** What a statement is about. */
interface Topics {
    /** What an agent would call its own output: "commit", "changes". */
    work: string;
    everything: string;
    /** An object that names nothing in particular: "both". */
    all: string;
    thisChange: string;
    /** Says nothing about which work is meant. */
    filler: string;
    destination: string;
    /** Opens a stock line: "Fixes #12", "Generated with". */
    stock: string;
    fileNoun: string;
    /** Says that a file is not meant to be committed. */
    temporary: string;
    /** Says what a name in code is: "function". */
    codeNoun: string;
    tests: string;
    testKind: string;
    tool: string;
    /** Work whose end is no change: "review". */
    process: string;
    empty: string;
    /** Services, and what is done to them, that no commit records. One such word decides nothing. */
    outside: string;
}
/** Words before a hex token. */
interface HashLeads {
    commit: string;
    /** Offers it as the author's own: "as of". */
    signOff: string;
    /** Directly before a hash, makes it background: "since". */
    reference: string;
    /** A label that does the same: "base". */
    startingPoint: string;
    /** Makes every hash after it in the clause background: "originally". */
    background: string;
    /** Labels it as something else: "run", "digest". */
    otherId: string;
    /** Directly before a hash, makes it another project's: "upstream". */
    otherProject: string;
    otherRepository: string;
}
/** Phrases that show what a whole post is for. */
interface Purposes {
    review: string;
    /** Turns a heading about a review into an answer to one: "feedback". */
    response: string;
    reviewing: string;
    advice: string;
    plan: string;
    noChange: string;
    reply: string;
    confession: string;
    delivered: string;
}
interface Headings {
    /** Every item under it is a claim. */
    doneHeading: string;
    /** Over plans and blockers, wherever it stands in the heading. */
    openHeading: string;
    /** Over decisions and background, where it is what the heading is about: "options", but not "options parser". */
    openNoun: string;
    /** Over test results and checklists. */
    checksHeading: string;
    /** Over work that leaves no commit. */
    outsideHeading: string;
    /** Over text that shows how things should be, so that a tick there marks nothing as done. */
    instructing: string;
    /** Over a column whose ticks say what is done. */
    stateColumn: string;
    /** May stand in a label without changing its topic: "steps". */
    labelFiller: string;
    /** Presents a post as a report. */
    reportTitle: string;
    /** Does so only together with a commit or a push. */
    weakTitle: string;
    /** Makes a title about something other than work: "deployment status". */
    otherTopic: string;
}
type Terms = Predicates & Grammar & Topics & HashLeads & Purposes & Headings;
export type Tag = keyof Terms;
export interface Language {
    code: string;
    /** Loaded only for text that holds this script. */
    script?: RegExp;
    /** Whether a verb's subject stands right before it, so that an unknown word there is not the author. */
    subjectPrecedesVerb?: boolean;
    /** Verb forms that say "I" by themselves. A term of an unspaced script has a space between its characters. */
    speakerForms?: RegExp;
    /**
     * Each entry is a comma-separated list of words or phrases in lower case, and `fertig(e|)` stands for both `fertige`
     * and `fertig`. Every entry is optional.
     */
    terms: Partial<Terms>;
}
export {};
