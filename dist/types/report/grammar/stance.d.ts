import type { Table } from '../table.js';
import { type Word } from '../vocabulary/lexicon.js';
import type { Reading } from './verbs.js';
/**
 * `done` says that work happened. `described` is a change in the present tense. `narrated` is somebody else's. `open`
 * is a plan, a question or a denial. `plain` says none of these.
 */
export type Stance = 'done' | 'absent' | 'open' | 'narrated' | 'tested' | 'inspected' | 'described' | 'plain';
/** What the clauses of one sentence say. */
export interface Clauses {
    text: string;
    words: readonly Word[];
    readings: ReadonlySet<Reading>;
    /** The verbs that make it `done`. */
    verbs: readonly Word[];
    /** The verbs that describe a change without claiming it. */
    describing: readonly Word[];
    /** The clauses that say something is missing. */
    absences: readonly (readonly Word[])[];
    /** The clauses that plan or deny, so that a hash in them is no claim. */
    openClauses: readonly (readonly Word[])[];
    /** It says outright that its subject is not done, as opposed to merely holding a modal verb. */
    denies: boolean;
    /** It says that the work just mentioned is not pushed. */
    isWithdrawn: boolean;
    saysTestsPass: boolean;
    /** It finishes a review or a build, which changes nothing. */
    finishesProcess: boolean;
}
/** What does the sentence say as a whole? */
export declare const STANCE: Table<Clauses, Stance>;
