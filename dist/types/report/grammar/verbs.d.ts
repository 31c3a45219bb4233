import { type Decision, type Table } from '../table.js';
import { type Word } from '../vocabulary/lexicon.js';
import { type VerbPlace } from './clause.js';
/**
 * What a verb says in its clause. `mine` is "I added", `direct` is "Added", `passive` is "has been added", `described`
 * is "adds", and `narrated` is somebody else's doing.
 */
export type Reading = 'mine' | 'direct' | 'passive' | 'described' | 'narrated' | 'denied' | 'planned' | 'nothing';
/** A present form: "adds", "now". */
export declare const PRESENT_VERBS: Table<VerbPlace, Reading>;
/** A past form or a state: "added", "done". */
export declare const PAST_VERBS: Table<VerbPlace, Reading>;
/** A past form that the vocabulary does not list, or "did". */
export declare const UNLISTED_VERBS: Table<VerbPlace, Reading>;
/** Nothing where the word is no verb that the reader knows. */
export declare function readVerb(clause: readonly Word[], at: number): Decision<Reading> | undefined;
