import type { Language } from '../vocabulary/language.js';
import { is, isHash, isIn, mentions, type Word } from '../vocabulary/lexicon.js';

/**
 * What a verb says in its clause. `mine` is "I added", `direct` is "Added", `passive` is "has been added", `described`
 * is "adds", and `narrated` is somebody else's doing.
 */
export type Reading = 'mine' | 'direct' | 'passive' | 'described' | 'narrated' | 'denied' | 'planned' | undefined;

export const DONE_TAGS = ['changed', 'finished', 'pushed', 'committed'] as const;
/** How far a verb looks for the words that govern it. The bound keeps reading linear. */
const REACH = 12;

interface Place {
  verb: Word;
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

const isBreak = (word: Word | undefined): boolean => word === undefined || word.kind === 'mark';
const isMention = (word: Word | undefined): boolean => /^@[\w-]+$/.test(word?.text ?? '');
const sinceLast = (words: readonly Word[], test: (word: Word) => boolean): Word[] =>
  words.slice(words.findLastIndex(test) + 1);

export function readVerb(clause: readonly Word[], at: number): Reading {
  const verb = clause[at] as Word;
  const isDone = is(verb, ...DONE_TAGS);
  if (verb.text === 'did' && isMention(clause[at - 1])) return 'narrated';
  if (!isDone && !is(verb, 'describes', 'now') && !looksLikePast(verb)) return undefined;
  const before = clause.slice(Math.max(0, at - REACH), at);
  const after = clause.slice(at + 1, at + REACH);
  const place = {
    verb,
    before,
    after,
    subject: before.findLast((each) => !isAdverb(each)),
    opener: clause.slice(0, 4).find((each) => !isAdverb(each) && each.kind !== 'mark'),
    next: after.find((each) => !isAdverb(each)),
  };
  if (looksLikePast(verb))
    return is(place.subject, 'speaker') && !mentions(before, 'hypothetical') ? 'passive' : undefined;

  // Chinese and Japanese share words, and the grammar of either may govern them.
  const languages = verb.senses
    .filter(({ tag }) => [...DONE_TAGS, 'describes', 'now'].includes(tag))
    .map(({ language }) => language);
  const [language] = languages as [Language];
  if (languages.some((each) => isDenied(each, place))) return isDone ? 'denied' : undefined;
  if (languages.some((each) => isPlanned(each, place))) return 'planned';
  if (isDone && isSomebodyElses(language, place)) return 'narrated';
  if (!isDone) return describesChange(language, place) ? 'described' : undefined;
  if (pushesSomethingElse(place)) return undefined;
  if (isIn(language, place.subject, 'speaker')) return 'mine';
  if (mentions(before, 'background')) return undefined;
  if (language.subjectPrecedesVerb) return readBySubject(place);
  return before.some((word) => isIn(language, word, 'speaker')) || language.speakerForms?.test(verb.text)
    ? 'mine'
    : 'direct';
}

function isDenied(language: Language, { before, after }: Place): boolean {
  const phrase = sinceLast(before, isBreak);
  const near = phrase.filter((word) => !isAdverb(word)).slice(language.script ? -2 : -4);
  const negation = near.findLastIndex((word) => isIn(language, word, 'negation'));
  const startsOver = near
    .slice(negation + 1)
    .some((word) => word.text === 'and' || (language.subjectPrecedesVerb && is(word, 'speaker')));
  const isAnsweredNo = after[0]?.text === ':' && is(after[1], 'negation', 'unfinished');
  return (
    (negation !== -1 && !startsOver) ||
    isIn(language, phrase[0], 'nothing') ||
    isIn(language, after[0], 'undoesPrevious', 'nothing') ||
    isAnsweredNo
  );
}

function isPlanned(language: Language, { verb, before, after }: Place): boolean {
  if (is(verb, 'finished') && isIn(language, after[0], 'condition')) return true;
  const phrase = sinceLast(before, (word) => /^[(:，]$/.test(word.text));
  const modal = phrase.findIndex((word) => isIn(language, word, 'hypothetical', 'condition'));
  // "Added a retry for when it fails and pushed it" goes on from a done verb.
  const continuesDone = is(phrase.at(-1), 'conjunction') && mentions(phrase.slice(0, modal), 'changed');
  return modal !== -1 && !continuesDone;
}

/** "You added", "@worker-2 added", "added by @worker-2". */
function isSomebodyElses(language: Language, { verb, before, after, subject }: Place): boolean {
  const by = after.slice(0, 5).findIndex((word) => isIn(language, word, 'by'));
  if (by !== -1 && after.slice(by + 1, by + 3).some((word) => isMention(word) || is(word, 'bystander'))) return true;
  if (!language.subjectPrecedesVerb) return before.some((word) => isIn(language, word, 'bystander'));
  const isHandle =
    isMention(subject) ||
    (subject === before[0] &&
      /^[a-z]+-[a-z\d]{1,2}$/.test(subject?.text ?? '') &&
      is(after[0], 'determiner', 'pronoun'));
  const sharesSubject =
    is(subject, 'conjunction') &&
    !mentions(before, 'speaker') &&
    (is(before[0], 'bystander') || is(before[1], 'bystander') || isMention(before[0]));
  const isNamedPusher =
    is(verb, 'pushed') &&
    before.length === 1 &&
    subject?.kind === 'word' &&
    subject.senses.length === 0 &&
    isHash(after[0]);
  return isHandle || isNamedPusher || sharesSubject || is(subject, 'bystander');
}

function describesChange(language: Language, { verb, subject, after }: Place): boolean {
  if (!language.subjectPrecedesVerb) return true;
  if (is(verb, 'now')) return subject !== undefined;
  const closesIssue = is(verb, 'stock') && /#\d+$|^[\w.-]+\/[\w.-]+$|\/issues\/\d+$/.test(after[0]?.text ?? '');
  return !closesIssue && (isBreak(subject) || isHash(subject) || is(subject, 'thisChange'));
}

/** English tells "Added a limit", "the added limit" and "a limit was added" apart by the word before the verb. */
function readBySubject(place: Place): Reading {
  const { verb, before, after, subject, next } = place;
  const precedesHash = after.slice(0, 4).some(isHash);
  const endsPhrase = isBreak(next) || is(next, 'conjunction') || precedesHash;
  if (isBreak(subject) || /^\d\d?:\d\d$/.test(before.map(({ text }) => text).join('')))
    return isAdjective(place) ? undefined : mentions(before, 'speaker') ? 'mine' : 'direct';
  if (is(subject, 'conjunction')) return readContinuation(place, endsPhrase);
  if (is(verb, 'pushed', 'committed')) return isAboutGit(place) ? 'direct' : undefined;
  if (is(subject, 'perfect')) return 'passive';
  if (is(subject, 'determiner', 'preposition')) return undefined;
  // "It is fixed" reports a state. "It is implemented in the driver" and "it was added" explain.
  if (is(subject, 'auxiliary'))
    return is(verb, 'finished', 'settled') && endsPhrase && !is(subject, 'pastAuxiliary')
      ? 'passive'
      : precedesHash && !is(subject, 'pastAuxiliary')
        ? 'passive'
        : 'described';
  // Headlines: "Limiter added", "Phase 2 complete".
  const isHeadline = is(verb, 'finished') ? endsPhrase || is(next, 'preposition') : precedesHash || after.length === 0;
  return isHeadline && !isHash(subject) ? 'passive' : undefined;
}

/** After "and", a verb takes the voice of the one that it continues. */
function readContinuation(place: Place, endsPhrase: boolean): Reading {
  const { verb, before, opener } = place;
  if (is(opener, 'speaker') || mentions(before, 'speaker')) return 'mine';
  if (is(opener, ...DONE_TAGS, 'inspected', 'conjunction') || looksLikePast(opener)) return 'direct';
  if (is(verb, 'pushed', 'committed')) return isAboutGit(place) ? 'direct' : undefined;
  if (mentions(before, 'perfect')) return 'passive';
  return mentions(before, 'auxiliary') && !endsPhrase ? 'described' : undefined;
}

/** "Pushed the item onto the queue". */
function pushesSomethingElse({ verb, after }: Place): boolean {
  const onto = after.findIndex((word) => /^(?:onto|into|down|back)$/.test(word.text));
  return (
    is(verb, 'pushed') &&
    onto !== -1 &&
    onto <= 3 &&
    !after.some((word) => word.kind === 'name' || is(word, 'destination'))
  );
}

/** Transactions are committed and samples are pushed, too. */
function isAboutGit({ verb, before, after, next }: Place): boolean {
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
function isAdjective({ verb, after }: Place): boolean {
  const [noun, second, third] = after;
  if (is(verb, 'finished') && is(verb, 'imperative')) return !isBreak(noun) && !is(noun, 'conjunction', 'place');
  if (noun?.kind !== 'word' || is(noun, 'determiner', 'pronoun', 'preposition', 'conjunction')) return false;
  const isUnlistedVerb =
    /[^s]s$/.test(noun.text) &&
    second?.kind === 'word' &&
    second.senses.length === 0 &&
    !/(?:ing|ed|s)$/.test(second.text) &&
    is(third, 'determiner');
  return isUnlistedVerb || is(second, 'mainVerb') || (second?.kind === 'name' && is(third, 'mainVerb'));
}
