import type { Statement } from '../grammar/statement.js';
import { type Word } from '../vocabulary/lexicon.js';
import { type VerbKind } from '../vocabulary/verb-kinds.js';
import { type Named } from './shape.js';
/** A verb of change that the author asserts. */
export interface Verb {
    word: Word;
    kind: VerbKind;
    form: 'past' | 'present' | 'imperative';
}
/**
 * How a name hangs on its verb. "Moved `object` from `source` to `place`, with `aside` (`bracketed`): `listed`".
 * A name that opens its clause, and so has no verb yet, is the `topic`.
 */
export type Link = 'topic' | 'object' | 'listed' | 'place' | 'source' | 'bracketed' | 'aside';
/** A name in its sentence. */
export interface Mention extends Named {
    word: Word;
    verb?: Verb;
    link: Link;
    /** The word that made the link. */
    via?: Word;
    /** The words between that word and the name, or the first of the names that it is listed with. */
    before: readonly Word[];
    /** The words after the last of those names. */
    after: readonly Word[];
    /** How many names are listed together. */
    listSize: number;
}
/** Every name of a sentence, with the verb that governs it. `last` is the verb that is left waiting for a list. */
export declare function mentionsOf(statement: Statement, isItem: boolean): {
    mentions: Mention[];
    hasVerb: boolean;
    last?: {
        verb: Verb;
        link: Link;
    };
};
