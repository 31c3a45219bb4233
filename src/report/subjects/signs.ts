import { hasFileName } from '../../text/file-kinds.js';
import { isAdverb, isBreak } from '../claims/grammar.js';
import type { Action, Weight } from '../types.js';
import { type Deed, deedOf } from '../vocabulary/deeds.js';
import { is, isHash, mentions, type Word } from '../vocabulary/lexicon.js';
import type { Mention } from './mentions.js';
import type { Setting } from './setting.js';

export type NameSigns = Mention & { setting: Setting; words: readonly Word[] };
export type Role = readonly [Action, Weight] | undefined;

export const does = ({ verb }: NameSigns, ...deeds: Deed['name'][]): boolean =>
  verb !== undefined && deeds.includes(verb.deed.name);
/** "Restricts `a.json`" may be what the program does, where "Restricted `a.json`" is the author's doing. */
export const isPlainChange = (signs: NameSigns): boolean =>
  does(signs, 'edits', 'fixes', 'bumps') || (does(signs, 'other') && signs.verb?.form === 'past');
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
export const isObject = (signs: NameSigns): boolean =>
  signs.link === 'object' && isClose(signs) && isHead(signs) && signs.isCode;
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
/** What may follow the object of a change to the code, and would not follow something that the program does. */
const CLOSES_DEED =
  /^(?:since|as|that|now|and|entirely|completely|altogether|(?:along|together) with|in favou?r|from the (?:repo|repository|codebase|project|source|tree|(?:public )?api))\b/;

export const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ');

/** "A new `X`", "a new helper, `X`", "New helper: `X`", "`X` (new)" and "`X` is a new helper". "The new `X`" may be anybody's. */
export function isCalledNew({ words, word, after }: NameSigns): boolean {
  const at = words.indexOf(word);
  const lead = textOf(words.slice(Math.max(0, at - 6), at));
  const isNew =
    /(?:^new|\b(?:an?|its own) (?:new|newly \w+)|\bits own(?= (?:helper|function|class|module|file))) ?(?:(?!(?:of|for|in|into|to|from|with|that|by|on|at|as|against|via|using|like|branch|pr)\b)[a-z-]+ ?){0,2}[,:]?$/.test(
      lead,
    ) || /^(?:\( new \)|is a new )/.test(textOf(after));
  return isNew && !mentions(words.slice(0, at), 'hypothetical', 'negation', 'condition', 'otherProject');
}

/** Nothing follows that could make it the program's doing: "removes `null` from the list", "when it is empty". */
export const standsAlone = (signs: NameSigns): boolean => {
  const rest = signs.after.slice(nounsAfter(signs).length);
  const [next] = rest;
  const isCause = is(next, 'relative', 'contrast') || CLOSES_DEED.test(textOf(rest));
  return isBreak(next) || isCause || signs.after.slice(0, 3).some(isHash);
};

/** The past form in "`X` was removed" and "`X`: removed", and what follows it. */
export function predicateOf(signs: NameSigns): { deed?: Deed['name']; word?: Word; isFinal: boolean } {
  const nouns = isCalledCode(signs) ? nounsAfter(signs).findIndex((word) => is(word, 'codeNoun', 'fileNoun')) + 1 : 0;
  // In "`X` is unused and has been deleted", the last part says what happened.
  const joined = is(signs.after[nouns], 'auxiliary')
    ? signs.after.findIndex((word, at) => word.text === 'and' && is(signs.after[at + 1], 'perfect', 'pastAuxiliary'))
    : -1;
  const rest = signs.after.slice(joined === -1 ? nouns : joined + 1);
  const at = rest.findIndex(
    (word) => !is(word, 'auxiliary', 'perfect') && !isAdverb(word) && !/^[:(—–|-]$/.test(word.text),
  );
  const [word, next] = at === -1 ? [] : rest.slice(at).filter((each) => !isAdverb(each) && !is(each, 'fileNoun'));
  // "`A` removed → `B`" tells what a dependency did, and what is used instead.
  const isFinal =
    (isBreak(next) && next?.text !== '→') ||
    is(next, 'conjunction', 'contrast') ||
    (next !== undefined && CLOSES_DEED.test(textOf(rest.slice(rest.indexOf(next))))) ||
    rest.slice(at, at + 3).some(isHash);
  const deed = word && is(word, 'changed') ? deedOf(word)?.name : undefined;
  return { deed: word?.text === 'gone' ? 'removes' : deed, word, isFinal };
}
export const isTopic = (signs: NameSigns): boolean => signs.link === 'topic' && isClose(signs) && signs.isCode;
export const isSaid = (signs: NameSigns, ...deeds: Deed['name'][]): boolean => {
  const { deed, isFinal } = predicateOf(signs);
  return isTopic(signs) && deed !== undefined && deeds.includes(deed) && isFinal;
};
/** "`a.ts`: the parser", or the name alone. */
export const isLabel = (signs: NameSigns): boolean =>
  isTopic(signs) && signs.before.every((word) => is(word, 'determiner', 'fileNoun')) && isBreak(signs.after[0]);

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
