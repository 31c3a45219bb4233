import { hasFileName } from '../../text/file-kinds.js';
import { isAdverb, isBreak } from '../grammar/clause.js';
import type { Action, Certainty } from '../types.js';
import { is, isHash, mentions, type Word } from '../vocabulary/lexicon.js';
import { type VerbKind, verbKindOf } from '../vocabulary/verb-kinds.js';
import type { Mention } from './mentions.js';
import type { Setting } from './setting.js';

export type NameSigns = Mention & {
  setting: Setting;
  words: readonly Word[];
  places: readonly string[];
  sentence: string;
};
export type Role = readonly [Action, Certainty] | undefined;

export const does = ({ verb }: NameSigns, ...kinds: VerbKind[]): boolean =>
  verb !== undefined && kinds.includes(verb.kind);
/** "Restricts `a.json`" may be what the program does, where "Restricted `a.json`" is the author's doing. */
export const isPlainChange = (signs: NameSigns): boolean =>
  does(signs, 'edits', 'fixes', 'bumps') || (does(signs, 'other', 'includes') && signs.verb?.form === 'past');
/** A verb far into a sentence is more often the program's, or another change's. */
export const isNearStart = ({ words, verb }: NameSigns): boolean =>
  verb !== undefined &&
  words.indexOf(verb.word) < 6 &&
  !words.slice(0, words.indexOf(verb.word)).some((word) => word.text === 'the');
export const says = (words: readonly Word[], pattern: RegExp): boolean => words.some(({ text }) => pattern.test(text));

export const endsPhrase = (word: Word | undefined): boolean =>
  isBreak(word) ||
  is(
    word,
    'preposition',
    'conjunction',
    'relative',
    'contrast',
    'pronoun',
    'adverb',
    'condition',
    'auxiliary',
    'perfect',
    'absent',
  ) ||
  /^(?:where|along|together|altogether|entirely|completely)$/.test(word?.text ?? '');
/** The words that follow "`X`" in "the `X` helper function". */
export const nounsAfter = ({ after }: NameSigns): readonly Word[] =>
  after.slice(0, Math.max(0, [...after, undefined].findIndex(endsPhrase)));
export const isCalledCode = (signs: NameSigns): boolean => {
  const nouns = nounsAfter(signs).slice(0, 3);
  const head = nouns.findLast((word) => !/ing$|ed$/.test(word.text) || is(word, 'codeNoun'));
  return signs.kind === 'path' ? is(head, 'fileNoun') : is(head, 'codeNoun', 'fileNoun');
};
/** It is the thing itself, where in "`X` support" it only says what kind of thing. */
export const isHead = (signs: NameSigns): boolean => nounsAfter(signs).length === 0 || isCalledCode(signs);
/** Only "a", "the unused" or "a helper" stands between it and the word that it hangs on. */
export const isClose = ({ before }: NameSigns): boolean =>
  before.filter((word) => !is(word, 'determiner', 'codeNoun', 'fileNoun') && !isAdverb(word)).length <= 2 &&
  !before.some((word) => word.kind !== 'word' || is(word, 'conjunction'));
/** It is the verb's object, or the first word of it: "a `retry` check". */
export const leadsObject = (signs: NameSigns): boolean =>
  signs.link === 'object' && isClose(signs) && signs.isCode && (nounsAfter(signs).length <= 3 || isCalledCode(signs));
export const isObject = (signs: NameSigns): boolean => leadsObject(signs) && isHead(signs);
/** "The `X` method" is `X`. "The `X` retry flag" and "the `X` helpers" may only belong to it. */
export function isNamedOutright(signs: NameSigns): boolean {
  const nouns = nounsAfter(signs);
  const at = nouns.findIndex((word) => is(word, 'codeNoun', 'fileNoun'));
  const isOfOne = /[^s]s$/.test(nouns[at]?.text ?? '') && signs.listSize === 1;
  return (
    !isOfOne &&
    nouns
      .slice(0, Math.max(0, at))
      .every(({ text }) => /^(?:cli|env|environment|config|utility|test|source)$/.test(text))
  );
}
/** After "to", a word is a verb unless an article shows otherwise. */
export const isPlace = (signs: NameSigns): boolean =>
  signs.link === 'place' &&
  isHead(signs) &&
  (signs.before.length === 0 || (isClose(signs) && is(signs.before[0], 'determiner', 'fileNoun', 'codeNoun')));
/** "In `a.ts`" follows one bare phrase, such as "custom formatting logic", so it can only be where that was done. */
export function followsObject({ words, word, verb }: NameSigns): boolean {
  const between = verb ? words.slice(words.indexOf(verb.word) + 1, words.indexOf(word)) : [];
  const object = between.slice(is(between[0], 'determiner') ? 1 : 0, -1);
  return (
    between.at(-1)?.text === 'in' &&
    object.length <= 5 &&
    object.every((each) => each.kind === 'word' && !endsPhrase(each) && !is(each, 'determiner', 'negation')) &&
    !/(?:ed|ing)$/.test(object.at(-1)?.text ?? '')
  );
}
/** What may follow the object of a change to the code, and would not follow something that the program does. */
const CLOSES_CHANGE =
  /^(?:since|as|that|now|and|in this (?:pr|change)|entirely|completely|altogether|(?:along|together) with|in favou?r|out of the (?:repo|codebase)|from version control|from the (?:repo|repository|codebase|project|source|tree|\w+ module|(?:public )?api))\b/;

export const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ');

/** "A new `X`", "a new helper, `X`", "New helper: `X`", "`X` (new)" and "`X` is a new helper". "The new `X`" may be anybody's. */
export function isCalledNew({ words, word, after }: NameSigns): boolean {
  const at = words.indexOf(word);
  const lead = textOf(words.slice(Math.max(0, at - 6), at));
  const isNew =
    /(?:^new|\b(?:an?|its own) (?:new|newly \w+)|\bnewly (?:added|introduced)|\bits own(?= (?:helper|function|class|module|file))) ?(?:(?!(?:of|for|in|into|to|from|with|that|by|on|at|as|against|via|using|like|branch|pr)\b)[a-z-]+ ?){0,2}[,:]?$/.test(
      lead,
    ) ||
    /^(?:\( new \)|is a new |[:—–-] (?:a )?new (?:\w+ )?(?:function|helper|class|method|type|module|file)\b)/.test(
      textOf(after),
    );
  return isNew && !mentions(words.slice(0, at), 'hypothetical', 'negation', 'condition', 'otherProject');
}

/** Nothing follows that could make it the program's doing: "removes `null` from the list", "when it is empty". */
export const standsAlone = (signs: NameSigns): boolean => {
  const rest = signs.after.slice(nounsAfter(signs).length);
  const [next] = rest;
  const isCause = is(next, 'relative', 'contrast') || CLOSES_CHANGE.test(textOf(rest));
  return isBreak(next) || isCause || signs.after.slice(0, 3).some(isHash);
};

/** The past form in "`X` was removed" and "`X`: removed", and what follows it. */
export function predicateOf(signs: NameSigns): { verbKind?: VerbKind; word?: Word; isFinal: boolean } {
  // The verb follows the nouns of "the `X` helper" or "a `X` utility".
  const verb = signs.after.slice(0, 3).findIndex((word) => is(word, 'auxiliary', 'perfect'));
  const nouns = isCalledCode(signs)
    ? nounsAfter(signs).findIndex((word) => is(word, 'codeNoun', 'fileNoun')) + 1
    : says(signs.before, /^an?$/)
      ? Math.max(0, verb)
      : 0;
  // In "`X` is unused and has been deleted", the last part says what happened.
  const joined = signs.after.findIndex(
    (word, at) => word.text === 'and' && is(signs.after[at + 1], 'perfect', 'pastAuxiliary'),
  );
  const rest = signs.after.slice(joined === -1 ? nouns : joined + 1);
  const at = rest.findIndex(
    (word) => !is(word, 'auxiliary', 'perfect', 'fileNoun') && !isAdverb(word) && !/^[:(—–|-]$/.test(word.text),
  );
  const [word, next] = at === -1 ? [] : rest.slice(at).filter((each) => !isAdverb(each) && !is(each, 'fileNoun'));
  // "`A` removed → `B`" tells what a dependency did, and what is used instead.
  const isFinal =
    (isBreak(next) && next?.text !== '→') ||
    is(next, 'conjunction', 'contrast') ||
    (next !== undefined && CLOSES_CHANGE.test(textOf(rest.slice(rest.indexOf(next))))) ||
    rest.slice(at, at + 3).some(isHash);
  const verbKind = word && is(word, 'changed') ? verbKindOf(word) : undefined;
  const isGone = /^(?:(?:is |are )?gone|no longer exists?)$/.test(word?.text ?? '');
  return { verbKind: isGone ? 'removes' : verbKind, word, isFinal };
}
export const isTopic = (signs: NameSigns): boolean => signs.link === 'topic' && isClose(signs) && signs.isCode;
export const isSaid = (signs: NameSigns, ...kinds: VerbKind[]): boolean => {
  const { verbKind, isFinal } = predicateOf(signs);
  return isTopic(signs) && verbKind !== undefined && kinds.includes(verbKind) && isFinal;
};
/** "`a.ts`: the parser", or the name alone. */
export const isLabel = (signs: NameSigns): boolean =>
  isTopic(signs) && signs.before.every((word) => is(word, 'determiner', 'fileNoun')) && isBreak(signs.after[0]);

/** "`a.ts`: extend the parser", and "Faster parsing (`a.ts`): …". */
export function labelsChange(signs: NameSigns): boolean {
  const [first, second] = signs.after;
  if (signs.link === 'bracketed') return signs.before.length === 0 && first?.text === ')' && second?.text === ':';
  return isLabel(signs) && signs.setting.isItem && first?.text === ':' && !!second && verbKindOf(second) !== undefined;
}

/** "`a` to `.gitignore`", "`a` from the allowlist" and "`a` as an entry in `b.json`". */
export function isEntry(signs: NameSigns): boolean {
  const [link, ...rest] = signs.after.slice(nounsAfter(signs).length);
  const at = link?.text === 'as' ? rest.findIndex(({ text }) => /^(?:in|to|of)$/.test(text)) : -1;
  if (at !== -1) return rest.slice(at + 1, at + 3).some(({ text }) => hasFileName(text.replaceAll('`', '')));
  return (
    /^(?:to|from)$/.test(link?.text ?? '') &&
    signs.after
      .slice(1, 6)
      .some((word) => (word.kind === 'name' && !isHash(word)) || /ignore|list|config/.test(word.text))
  );
}

/**
 * A short item with one name, and a cue that can only be of that name: nothing that could be another object stands
 * between the two, or after a cue that comes last.
 */
export function isBeside({ words, word, isCode, setting, kind, sentence }: NameSigns, cue: RegExp): boolean {
  const [at, cueAt] = [words.indexOf(word), words.findIndex(({ text }) => cue.test(text))];
  if (!isCode || !setting.isItem || cueAt === -1 || words.length > 18 || /["“]/.test(sentence)) return false;
  if (
    words.some(
      (each) =>
        (each.kind === 'name' && each !== word && !isHash(each)) || is(each, 'negation', 'hypothetical', 'condition'),
    )
  )
    return false;
  const between = words.slice(Math.min(at, cueAt) + 1, Math.max(at, cueAt));
  const isLinking = (each: Word): boolean =>
    is(each, 'preposition', 'conjunction', 'relative', 'contrast') && !/^(?:of|with)$/.test(each.text);
  const isTake = /^(?:tear|tore|take|took)/.test(words[cueAt]?.text ?? '');
  if (between.length > 4 || between.some(isLinking) || (isTake && !says(words, /(?:^| )out$/))) return false;
  if (cueAt < at) {
    const nouns = between.filter((each) => each.text === 'of' || each.text === 'with' || each.text === ':').length > 0;
    const lead = between.slice(
      0,
      between.findIndex((each) => /^(?:of|with|:)$/.test(each.text)),
    );
    const isWhole = !nouns || lead.every((each) => is(each, 'codeNoun', 'fileNoun', 'all') || each.text === 'traces');
    const rest = words.slice(at + 1);
    const isPlaced =
      kind === 'path' && !(isBreak(rest[0]) || is(rest[0], 'fileNoun') || CLOSES_CHANGE.test(textOf(rest)));
    return (
      (cueAt <= 3 && isWhole && !isPlaced && !says(rest.slice(0, 4), /^(?:from|in|on|at|before|after|during)$/)) ||
      (cueAt <= 3 && isWhole && CLOSES_CHANGE.test(textOf(rest)))
    );
  }
  const next = words[cueAt + 1];
  const isSubject = !words.slice(0, at).some((each) => is(each, 'preposition', 'changed', 'describes', 'imperative'));
  return (
    isSubject &&
    /(?:ed|gone)$/.test(words[cueAt]?.text ?? '') &&
    (isBreak(next) || /^(?:to|after|as|since|because|entirely)$/.test(next?.text ?? ''))
  );
}
