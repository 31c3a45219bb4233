import { en } from '../vocabulary/en.js';
import type { Language } from '../vocabulary/language.js';
import { is, isHash, isIn, mentions, type Word } from '../vocabulary/lexicon.js';

export const DONE_TAGS = ['changed', 'finished', 'pushed', 'committed'] as const;
/** How far a verb looks for the words that govern it. The bound keeps reading linear. */
const REACH = 12;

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

export const isAdverb = (word: Word): boolean => is(word, 'adverb') || /^[a-z]{3,}ly$/.test(word.text);

/** An English past form that the vocabulary does not list. */
export const looksLikePast = (word: Word | undefined): boolean =>
  word?.kind === 'word' && word.senses.length === 0 && /^(?!un)[a-z-]{2,}[^e]ed$/.test(word.text);

export const isBreak = (word: Word | undefined): boolean => word === undefined || word.kind === 'mark';
export const isMention = (word: Word | undefined): boolean => /^@[\w-]+$/.test(word?.text ?? '');

const sinceLast = (words: readonly Word[], test: (word: Word) => boolean): Word[] =>
  words.slice(words.findLastIndex(test) + 1);

export function placeOf(clause: readonly Word[], at: number): VerbPlace {
  const verb = clause[at] as Word;
  const before = clause.slice(Math.max(0, at - REACH), at);
  const after = clause.slice(at + 1, at + REACH);
  const languages = verb.senses
    .filter(({ tag }) => [...DONE_TAGS, 'describes', 'now'].includes(tag))
    .map(({ language }) => language);
  return {
    verb,
    languages,
    language: languages[0] ?? en,
    before,
    after,
    subject: before.findLast((each) => !isAdverb(each)),
    opener: clause.slice(0, 4).find((each) => !isAdverb(each) && each.kind !== 'mark'),
    next: after.find((each) => !isAdverb(each)),
  };
}

/** Nothing but a mark or a time of day stands before it. */
export const opensClause = ({ subject, before }: VerbPlace): boolean =>
  isBreak(subject) || /^\d\d?:\d\d$/.test(before.map(({ text }) => text).join(''));

export const precedesHash = ({ after }: VerbPlace): boolean => after.slice(0, 4).some(isHash);

export const endsPhrase = (place: VerbPlace): boolean =>
  isBreak(place.next) || is(place.next, 'conjunction') || precedesHash(place);

export function isDenied({ languages, before, after }: VerbPlace): boolean {
  const phrase = sinceLast(before, isBreak);
  const [object, next] = after;
  const isAnsweredNo = object?.text === ':' && is(next, 'negation', 'unfinished');
  // "Changed nothing" and "added no tests" deny. "Fixed None handling" does not.
  const hasNoObject = object?.text === 'no' || isBreak(next) || is(next, 'preposition', 'adverb', 'contrast', 'soFar');
  return languages.some((language) => {
    const near = phrase.filter((word) => !isAdverb(word)).slice(language.script ? -2 : -4);
    const negation = near.findLastIndex((word) => isIn(language, word, 'negation'));
    const startsOver = near
      .slice(negation + 1)
      .some((word) => word.text === 'and' || (language.subjectPrecedesVerb && is(word, 'speaker')));
    return (
      (negation !== -1 && !startsOver) ||
      isIn(language, phrase[0], 'nothing') ||
      isIn(language, object, 'undoesPrevious') ||
      (isIn(language, object, 'nothing') && hasNoObject) ||
      isAnsweredNo
    );
  });
}

export function isPlanned({ languages, verb, before, after }: VerbPlace): boolean {
  const phrase = sinceLast(before, (word) => /^[(:，]$/.test(word.text));
  return languages.some((language) => {
    if (is(verb, 'finished') && isIn(language, after[0], 'condition')) return true;
    const modal = phrase.findIndex((word) => isIn(language, word, 'hypothetical', 'condition'));
    // "Added a retry for when it fails and pushed it" goes on from a done verb.
    const continuesDone = is(phrase.at(-1), 'conjunction') && mentions(phrase.slice(0, modal), 'changed');
    return modal !== -1 && !continuesDone;
  });
}

/** "You added", "@worker-2 added", "added by @worker-2". In "added sorting by author", "by" belongs to the object. */
export function isSomebodyElses({ language, verb, before, after, subject }: VerbPlace): boolean {
  const by = after.findIndex((word) => !isHash(word) && !is(word, 'signOff', 'commit', 'adverb'));
  const names = (word: Word): boolean => isMention(word) || is(word, 'bystander');
  if (isIn(language, after[by], 'by') && after.slice(by + 1, by + 3).some(names)) return true;
  if (!language.subjectPrecedesVerb) return before.some((word) => isIn(language, word, 'bystander'));
  // "The refactor (#98) added a check" and "PR #98 added a check" tell of that pull request.
  if (before[0]?.text === 'pr' && /^#\d+$/.test(before[1]?.text ?? '') && !mentions(before, 'speaker', 'conjunction'))
    return !before.some(({ text }) => /^[:,—–-]$/.test(text));
  if (is(before[0], 'determiner') && subject?.text === ')' && /^#\d+$/.test(before.at(-2)?.text ?? '')) return true;
  const isHandle =
    subject === before[0] && /^[a-z]+-[a-z\d]{1,2}$/.test(subject?.text ?? '') && is(after[0], 'determiner', 'pronoun');
  const sharesSubject =
    is(subject, 'conjunction') &&
    !mentions(before, 'speaker') &&
    !is(before[0], ...DONE_TAGS) &&
    before.slice(0, 2).some(names);
  const isNamedPusher =
    is(verb, 'pushed') &&
    before.length === 1 &&
    subject?.kind === 'word' &&
    subject.senses.length === 0 &&
    isHash(after[0]);
  return isHandle || isNamedPusher || sharesSubject || (subject !== undefined && names(subject));
}

export function pushesSomethingElse({ verb, after }: VerbPlace): boolean {
  const onto = after.findIndex((word) => /^(?:onto|into|down|back)$/.test(word.text));
  return (
    is(verb, 'pushed') &&
    onto !== -1 &&
    onto <= 3 &&
    !after.some((word) => word.kind === 'name' || is(word, 'destination'))
  );
}

/** Transactions are committed and samples are pushed, too. */
export function isAboutGit({ verb, before, after, next }: VerbPlace): boolean {
  const isPaired =
    [before.at(-2), after[1]].some((word) => is(word, ...DONE_TAGS)) &&
    [before.at(-1), after[0]].some((word) => is(word, 'conjunction'));
  const hasDestination =
    after.slice(0, 4).some(isHash) ||
    (is(next, 'place') &&
      after.slice(1, 4).some((word) => is(word, 'destination') || (word.kind === 'name' && next?.text === 'to')));
  const isOfWork = before.slice(-5).some((word) => is(word, 'work', 'everything'));
  return isPaired || hasDestination || isOfWork || after.length === 0 || verb.text.includes(' ');
}

/** "Deleted projects get a timestamp", "Fixed windows let bursts through", "Complete the form". */
export function isAdjective({ verb, after }: VerbPlace): boolean {
  const [noun, second, third] = after;
  if (is(verb, 'finished') && is(verb, 'imperative')) return !isBreak(noun) && !is(noun, 'conjunction', 'place');
  if (noun?.kind !== 'word' || is(noun, 'determiner', 'pronoun', 'preposition', 'conjunction')) return false;
  const isPlural = /[^s]s$/.test(noun.text);
  const isUnlistedVerb =
    isPlural &&
    second?.kind === 'word' &&
    second.senses.length === 0 &&
    !/(?:ing|ed|s)$/.test(second.text) &&
    is(third, 'determiner');
  // In "Fixed root cause" the second word is a noun: a bare verb would need a plural before it.
  const isVerb = (word: Word | undefined): boolean =>
    is(word, 'mainVerb') && (isPlural || is(word, 'auxiliary', 'hypothetical', 'adverb'));
  return isUnlistedVerb || isVerb(second) || (second?.kind === 'name' && is(third, 'mainVerb'));
}
