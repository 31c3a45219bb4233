import type { Action, Certainty } from '../types.js';
import { type Word } from '../vocabulary/lexicon.js';
import { type VerbKind } from '../vocabulary/verb-kinds.js';
import type { Mention } from './mentions.js';
import type { Setting } from './setting.js';
export type NameSigns = Mention & {
    setting: Setting;
    words: readonly Word[];
    places: readonly string[];
    sentence: string;
};
export type Role = readonly [Action, Certainty] | undefined;
export declare const does: ({ verb }: NameSigns, ...kinds: VerbKind[]) => boolean;
/** "Restricts `a.json`" may be what the program does, where "Restricted `a.json`" is the author's doing. */
export declare const isPlainChange: (signs: NameSigns) => boolean;
/** A verb far into a sentence is more often the program's, or another change's. */
export declare const isNearStart: ({ words, verb }: NameSigns) => boolean;
export declare const says: (words: readonly Word[], pattern: RegExp) => boolean;
export declare const endsPhrase: (word: Word | undefined) => boolean;
/** The words that follow "`X`" in "the `X` helper function". */
export declare const nounsAfter: ({ after }: NameSigns) => readonly Word[];
export declare const isCalledCode: (signs: NameSigns) => boolean;
/** It is the thing itself, where in "`X` support" it only says what kind of thing. */
export declare const isHead: (signs: NameSigns) => boolean;
/** Only "a", "the unused" or "a helper" stands between it and the word that it hangs on. */
export declare const isClose: ({ before }: NameSigns) => boolean;
/** It is the verb's object, or the first word of it: "a `retry` check". */
export declare const leadsObject: (signs: NameSigns) => boolean;
export declare const isObject: (signs: NameSigns) => boolean;
/** "The `X` method" is `X`. "The `X` retry flag" and "the `X` helpers" may only belong to it. */
export declare function isNamedOutright(signs: NameSigns): boolean;
/** After "to", a word is a verb unless an article shows otherwise. */
export declare const isPlace: (signs: NameSigns) => boolean;
export declare const textOf: (words: readonly Word[]) => string;
/** "A new `X`", "a new helper, `X`", "New helper: `X`", "`X` (new)" and "`X` is a new helper". "The new `X`" may be anybody's. */
export declare function isCalledNew({ words, word, after }: NameSigns): boolean;
/** Nothing follows that could make it the program's doing: "removes `null` from the list", "when it is empty". */
export declare const standsAlone: (signs: NameSigns) => boolean;
/** The past form in "`X` was removed" and "`X`: removed", and what follows it. */
export declare function predicateOf(signs: NameSigns): {
    verbKind?: VerbKind;
    word?: Word;
    isFinal: boolean;
};
export declare const isTopic: (signs: NameSigns) => boolean;
export declare const isSaid: (signs: NameSigns, ...kinds: VerbKind[]) => boolean;
/** "`a.ts`: the parser", or the name alone. */
export declare const isLabel: (signs: NameSigns) => boolean;
/** "`a` to `.gitignore`", "`a` from the allowlist" and "`a` as an entry in `b.json`". */
export declare function isEntry(signs: NameSigns): boolean;
/**
 * A short item with one name, and a cue that can only be of that name: nothing that could be another object stands
 * between the two, or after a cue that comes last.
 */
export declare function isBeside({ words, word, isCode, setting, kind, sentence }: NameSigns, cue: RegExp): boolean;
