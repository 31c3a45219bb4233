import type { SubjectReading } from '../subjects/read.js';
import type { Listed } from '../subjects/setting.js';
import { type Decision } from '../table.js';
import type { Citation, Claim, ClaimKind } from '../types.js';
import type { Passage } from './passages.js';
import type { Topic } from './sections.js';
import type { Standing } from './signs.js';
/** What one sentence, item or row says, before its neighbours lend it their commits. */
export interface Assertion {
    /** Absent where it claims nothing. */
    kind?: ClaimKind;
    /** The row by which it is a claim in a description, though nowhere else. */
    described?: Decision;
    /** The paths and names in it, unless it is a plan, a check or a template's. */
    names: readonly string[];
    /** A template supplied its words. */
    isForm: boolean;
    asides: SubjectReading['asides'];
    said: Omit<Claim, 'scopes' | 'fallbacks' | 'list' | 'kind' | 'reason'>;
    /** The rows that decided it, with its kind last. */
    reasons: readonly Decision[];
    /** Every hex token in it, and those that it offers as its commits. */
    citations: Citation[];
    offered: Citation[];
    /** Its commit stands for the whole report: "Commit: a1b2c3d", "Pushed as a1b2c3d". */
    speaksForAll: boolean;
    /** Its commit stands for its section only. */
    speaksForSection: boolean;
    /** How well it could stand for a post that has no claim: a change in the present tense is best. */
    opening: 0 | 1 | 2;
    /** No verb in it says that work was done. */
    isRemark: boolean;
    isNarration: boolean;
    /** "It is not pushed yet" takes back the sentence before it. */
    withdrawsPrevious: boolean;
    /** What it passes on to the items under it. */
    topic?: Topic;
    repository?: string;
    listed?: Listed;
}
export interface Sentence {
    standing?: Standing;
    text: string;
    line: number;
    isItem: boolean;
    isMarkedDone: boolean;
    box?: Passage['box'];
    topic?: Topic;
    repository?: string;
    listed?: Listed;
    isNested?: boolean;
}
export declare function readSentence(sentence: Sentence): Assertion;
