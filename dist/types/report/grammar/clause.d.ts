import type { Language } from '../vocabulary/language.js';
import { type Word } from '../vocabulary/lexicon.js';
export declare const DONE_TAGS: readonly ['changed', 'finished', 'pushed', 'committed'];
/** A verb in its clause. */
export interface VerbPlace {
    verb: Word;
    /** Chinese and Japanese share words, and the grammar of either may govern them. `language` is the first. */
    languages: readonly Language[];
    language: Language;
    before: readonly Word[];
    after: readonly Word[];
    /** The nearest words on each side, adverbs aside. */
    subject?: Word;
    next?: Word;
    /** The first word of its clause. */
    opener?: Word;
}
export declare const isAdverb: (word: Word) => boolean;
/** An English past form that the vocabulary does not list. */
export declare const looksLikePast: (word: Word | undefined) => boolean;
export declare const isBreak: (word: Word | undefined) => boolean;
export declare const isMention: (word: Word | undefined) => boolean;
export declare function placeOf(clause: readonly Word[], at: number): VerbPlace;
/** Nothing but a mark or a time of day stands before it. */
export declare const opensClause: ({ subject, before }: VerbPlace) => boolean;
export declare const precedesHash: ({ after }: VerbPlace) => boolean;
export declare const endsPhrase: (place: VerbPlace) => boolean;
export declare function isDenied({ languages, before, after }: VerbPlace): boolean;
export declare function isPlanned({ languages, verb, before, after }: VerbPlace): boolean;
/** "You added", "@worker-2 added", "added by @worker-2". In "added sorting by author", "by" belongs to the object. */
export declare function isSomebodyElses({ language, verb, before, after, subject }: VerbPlace): boolean;
export declare function pushesSomethingElse({ verb, after }: VerbPlace): boolean;
/** Transactions are committed and samples are pushed, too. */
export declare function isAboutGit({ verb, before, after, next }: VerbPlace): boolean;
/** "Deleted projects get a timestamp", "Fixed windows let bursts through", "Complete the form". */
export declare function isAdjective({ verb, after }: VerbPlace): boolean;
