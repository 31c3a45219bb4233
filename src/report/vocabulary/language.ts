/**
 * What a language's words mean to the reader. Each entry is a comma-separated list of words or phrases in lower case,
 * and `fertig(e|)` stands for both `fertige` and `fertig`. Every entry is optional.
 */
export interface Terms {
  /** Past forms that say code was changed: "added". */
  changed: string;
  /** Present forms, which describe a change without saying that it happened: "adds", "now". */
  describes: string;
  /** States: "done". */
  finished: string;
  pushed: string;
  committed: string;
  /** Work that leaves no commit: "read", "investigated". */
  inspected: string;
  /** Past forms that are no work at all: "noticed". */
  pondered: string;
  /** States of work that is not done: "planned". */
  unfinished: string;
  absent: string;
  /** What an agent would call its own output: "commit", "changes". */
  work: string;
  /** Denies a verb that follows it. */
  negation: string;
  /** Makes the verbs after it a plan or a condition. */
  hypothetical: string;
  /** Denies or postpones the verb before it, in languages that put this last. */
  undoesPrevious: string;
  /** Starts a new clause. */
  contrast: string;
  conjunction: string;
  speaker: string;
  /** Somebody other than the author, as the subject of a verb. */
  bystander: string;
  auxiliary: string;
  perfect: string;
  determiner: string;
  /** Skipped between a subject and its verb. */
  adverb: string;
  /** Says nothing about which work is meant: "everything", "to the branch". */
  filler: string;
  /** Leads from a change to the place where it was made: "in". */
  place: string;
  tests: string;
  passing: string;
  commit: string;
  /** Directly before a hash, makes it background rather than the author's work: "since". */
  reference: string;
  /** Makes every hash after it in the clause background: "originally". */
  background: string;
  /** Labels a hex token as something else: "run", "digest". */
  otherId: string;
  otherRepository: string;
  before: string;
  after: string;
  empty: string;
  /** Marks a post as a review of somebody's work. */
  reviewing: string;
  /** Headings under which every item is a claim. */
  doneHeading: string;
  /** Headings over plans, blockers and decisions. */
  openHeading: string;
  /** Headings over test results and checklists. */
  checksHeading: string;
  /** Titles that present a post as a report. */
  reportTitle: string;
}

export type Tag = keyof Terms;

export interface Language {
  code: string;
  /** Loaded only for text that holds this script. */
  script?: RegExp;
  /** Whether a verb's subject stands right before it, so that an unknown word there is somebody else. */
  subjectPrecedesVerb?: boolean;
  terms: Partial<Terms>;
}
