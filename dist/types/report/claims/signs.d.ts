import type { Statement } from '../grammar/statement.js';
import type { Order, Subject } from '../types.js';
import { type Word } from '../vocabulary/lexicon.js';
import type { Aside } from './aside.js';
import type { Passage } from './passages.js';
import type { Topic } from './sections.js';
/** Where a claim stands among its neighbours. */
export interface Standing {
    /** What calls it done is not its own heading or lead-in, but one further up. */
    isFarFromHeading?: boolean;
    /** The item above it is a claim already. */
    isDetail?: boolean;
    /** How strongly its heading speaks of hosting, releases or the like: 1 hints at it, and 2 says so. */
    outsideTerms?: number;
    /** Its tick stands in a column that is not headed as a state. */
    isInMatrix?: boolean;
    /** Its tick is a sign such as ✅, which also marks results and facts. A box marks a task. */
    hasTickSign?: boolean;
    /** What a label above it makes of it. */
    aside?: Aside;
}
/** A statement in its place: what the tables of kind and of ownership decide by. */
export interface Signs {
    statement: Statement;
    isItem: boolean;
    box?: Passage['box'];
    topic?: Topic;
    /** A tick, a label or a heading says that it is done. */
    isMarkedDone: boolean;
    /** It has a hash that is not background. */
    cites: boolean;
    /** That hash stands where an author gives a claim its commit. */
    signsWithHash: boolean;
    namesAbsentPath: boolean;
    order?: Order;
    subjects: readonly Subject[];
    /** It asserts a verb of change, in any tense. */
    hasChangeVerb: boolean;
    standing?: Standing;
}
export declare const isDelivery: ({ statement }: Signs) => boolean;
export declare const openerOf: ({ statement }: Signs) => Word | undefined;
export declare function isEnglish({ statement }: Signs): boolean;
/** "Commit: a1b2c3d", "Status: done in a1b2c3d". */
export declare const isCommitField: ({ cites, statement }: Signs) => boolean;
export declare const isAboutOthers: (signs: Signs) => boolean;
