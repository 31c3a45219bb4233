import { isAdverb, isBreak, looksLikePast } from '../grammar/clause.js';
import type { Statement } from '../grammar/statement.js';
import { is, isHash, type Word } from '../vocabulary/lexicon.js';
import { type VerbKind, verbKindOf } from '../vocabulary/verb-kinds.js';
import { type Named, namedBy, valueNamedBy } from './shape.js';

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

const MEANS: Readonly<Record<string, VerbKind>> = {
  adding: 'adds',
  introducing: 'adds',
  deleting: 'removes',
  removing: 'removes',
  renaming: 'renames',
};

const NOUNS: Readonly<Record<string, VerbKind>> = {
  addition: 'adds',
  introduction: 'adds',
  removal: 'removes',
  deletion: 'removes',
};

const LEADS_TO_VALUE = /^(?:to|→|now|version)$/;
const REACH = 8;
const MAX_MENTIONS = 200;

const formOf = (word: Word): Verb['form'] => {
  if (is(word, 'changed') || /ed$/.test(word.text)) return 'past';
  return is(word, 'describes') || /[^s]s$/.test(word.text) ? 'present' : 'imperative';
};

/** The verb at this place, if the sentence asserts it. `last` is the one before. */
function verbAt(
  { words, text, verbs, describing, openClauses }: Statement,
  at: number,
  isItem: boolean,
  last?: Verb,
): Verb | undefined {
  const word = words[at] as Word;
  // "Fixes the race by adding `X`" is the author's doing as much as the verb before it.
  const means = words[at - 1]?.text === 'by' && (last ?? verbs[0] ?? describing[0]) ? MEANS[word.text] : undefined;
  // "Removal of `X`" heads an item as "Removed `X`" does.
  const noun = words[at]?.text === 'of' && isBreak(words[at - 2]) ? NOUNS[words[at - 1]?.text ?? ''] : undefined;
  if (noun) return { word, kind: noun, form: 'past' };
  if (words[at - 1]?.text === 'no longer' && /^(?:defines|exports)$/.test(word.text))
    return { word, kind: 'removes', form: 'present' };
  if (word.text === 'gains') return { word, kind: 'adds', form: 'present' };
  if (means) return { word, kind: means, form: 'present' };
  const kind =
    word.kind === 'word' ? (verbKindOf(word) ?? (opensWithVerb(words, at, isItem) ? 'other' : undefined)) : undefined;
  if (!kind || /["“]/.test(text[word.start - 1] ?? '')) return undefined;
  const verb = { word, kind, form: formOf(word) };
  if (verbs.includes(word)) return verb;
  if (isAnotherChange(words.slice(Math.max(0, at - 4), at))) return undefined;
  // In "That change adds `a`, and updates `b`", both are its doing.
  const earlier = words.slice(Math.max(0, at - 30), at);
  const doer = earlier.findLastIndex((each) => is(each, 'thisChange'));
  if (
    verb.form === 'present' &&
    is(earlier[doer + 1], 'describes') &&
    isAnotherChange(earlier.slice(0, doer + 1).slice(-4))
  )
    return undefined;
  const [subject, owner] = words
    .slice(Math.max(0, at - 4), at)
    .filter((each) => !isAdverb(each))
    .reverse();
  const next = words[at + 1];
  const isPassive = is(subject, 'auxiliary', 'perfect', 'conjunction') && verb.form === 'past';
  if (describing.includes(word) && !isPassive && !is(next, 'preposition')) return verb;
  if (openClauses.some((clause) => clause.includes(word)) || is(next, 'mainVerb')) return undefined;
  if (is(next, 'preposition') && kind !== 'bumps') return undefined;
  if (is(subject, 'conjunction') || subject?.text === ',') {
    const continues = last?.form === verb.form && (verb.form !== 'past' || !is(word, 'changed'));
    return continues && subject?.text !== 'or' ? verb : undefined;
  }
  if (is(word, 'changed') && verb.form === 'past') return undefined;
  const isOwn = is(subject, 'speaker') || (verb.form === 'present' && isTheChange(subject, owner));
  return isOwn || (isBreak(subject) && !/^[()[]$/.test(subject?.text ?? '')) ? verb : undefined;
}

/** A word that no list has is a verb by its place: it opens a change, as "Wired" or "Retry" does, and an object follows. */
function opensWithVerb(words: readonly Word[], at: number, isItem: boolean): boolean {
  const [previous, word, next] = [words[at - 1], words[at] as Word, words[at + 1]];
  const isFirst = previous === undefined || previous.text === ':' || is(previous, 'speaker');
  if (!isFirst || isAdverb(word) || !/^[a-z-]{3,}$/.test(word.text) || isBreak(next)) return false;
  if (
    is(
      word,
      'inspected',
      'pondered',
      'determiner',
      'preposition',
      'negation',
      'condition',
      'hypothetical',
      'contrast',
      'pronoun',
      'auxiliary',
      'everything',
      'speaker',
      'codeNoun',
      'tests',
    )
  )
    return false;
  const hasFiniteVerb = words.slice(at + 1, at + 4).some((each) => is(each, 'mainVerb', 'auxiliary', 'perfect'));
  return !hasFiniteVerb && (looksLikePast(word) || (isItem && !word.text.endsWith('ing')));
}

/** "A follow-up PR" and "that change". */
const isAnotherChange = (lead: readonly Word[]): boolean =>
  is(lead.at(-1), 'thisChange') &&
  (lead.some(({ text }) => /^(?:another|other|separate|follow-up|future|previous)$/.test(text)) ||
    (lead.at(-2)?.text === 'that' && lead.at(-1)?.text !== 'this'));

const isTheChange = (subject: Word | undefined, owner: Word | undefined): boolean =>
  is(subject, 'thisChange') || (/^(?:fix|update|branch)$/.test(subject?.text ?? '') && is(owner, 'determiner'));

/** In "and ran the" or "and forward it", a new verb takes over, though it is none of change. */
const isUnlistedVerb = (words: readonly Word[], at: number): boolean =>
  words[at]?.kind === 'word' &&
  is(words[at - 1], 'conjunction') &&
  /^(?:the|an?|it|them)$/.test(words[at + 1]?.text ?? '') &&
  !isAdverb(words[at] as Word) &&
  !is(words[at], 'preposition');

/** Where the words after this one hang. */
function linkAfter(
  word: Word,
  next: Word | undefined,
  link: Link,
  verb: Verb | undefined,
  gap: readonly Word[],
): Link | undefined {
  const isNear = link === 'object' || link === 'place' || link === 'listed' || link === 'source';
  if (/^[:：]$/.test(word.text) && link === 'object') return gap.length === 0 ? 'object' : 'listed';
  if (/^[:：]$/.test(word.text) && link === 'place' && gap.length === 0) return 'place';
  if (/^[:：—–-]$/.test(word.text)) return verb ? 'aside' : 'topic';
  if (/^[;；|.。]$/.test(word.text)) return 'topic';
  if (word.text === '→' || (word.text === 'with' && verb?.kind === 'replaces')) return isNear ? 'place' : 'aside';
  const isInfinitive = word.text === 'to' && next?.kind === 'word' && !is(next, 'determiner', 'fileNoun');
  if (isInfinitive) return 'aside';
  if (is(word, 'place')) return isNear ? 'place' : 'aside';
  if (word.text === 'from') return isNear ? 'source' : 'aside';
  if (is(word, 'preposition', 'contrast', 'relative', 'hypothetical', 'condition', 'negation', 'auxiliary'))
    return 'aside';
  // A phrase such as "caused by" is one word.
  if (is(word, 'refers') || (is(word, 'reference') && word.text.includes(' '))) return 'aside';
  if (
    /^(?:between|against|behind|over|among|during|beside|alongside|toward|towards|beyond|versus|vs|than|where|whose)$/.test(
      word.text,
    )
  )
    return 'aside';
  // "Added a cap limiting `x`", "Added a cap based on `x`", and "to handle `x`".
  const isParticiple =
    gap.length > 0 &&
    (looksLikePast(word) || (is(word, 'changed') && is(next, 'place')) || /[a-z]{3}ing$/.test(word.text));
  return isParticiple && gap.some((each) => !is(each, 'determiner') && !isAdverb(each)) ? 'aside' : undefined;
}

/** Every name of a sentence, with the verb that governs it. `last` is the verb that is left waiting for a list. */
export function mentionsOf(
  statement: Statement,
  isItem: boolean,
): {
  mentions: Mention[];
  hasVerb: boolean;
  last?: { verb: Verb; link: Link };
} {
  const { words, text } = statement;
  const names = words.map(
    (word, at) =>
      (LEADS_TO_VALUE.test(words[at - 1]?.text ?? '') ? valueNamedBy(word, text) : undefined) ?? namedBy(word, text),
  );
  const mentions: Mention[] = [];
  let state: { verb?: Verb; link: Link; via?: Word; gap: Word[] };
  state = { link: 'topic', gap: [] };
  let outside: typeof state | undefined;
  let list = { end: 0, size: 0 };
  let lastVerb: Verb | undefined;
  for (const [at, word] of words.entries()) {
    const named = names[at];
    const verb = named || outside ? undefined : verbAt(statement, at, isItem, lastVerb);
    // "It removes a field, and restricts" continues a verb that was not asserted.
    if (is(word, 'describes') && is(words[at - 1], 'pronoun', 'relative')) lastVerb = undefined;
    if (verb) {
      lastVerb = verb;
      state = { verb, link: 'object', via: word, gap: [] };
    } else if (named && mentions.length < MAX_MENTIONS) {
      const end = endOfList(words, names, at);
      const { gap, link, via } = state;
      if (end !== list.end) list = { end, size: names.slice(at, end).filter(Boolean).length };
      // Spelt out, because a spread object takes several times the memory.
      const mention: Mention = {
        kind: named.kind,
        text: named.text,
        isCode: named.isCode,
        value: named.value,
        isCall: named.isCall,
        verb: state.verb,
        link,
        via,
        word,
        before: [...gap],
        after: words.slice(end, end + REACH),
        listSize: list.size,
      };
      mentions.push(mention);
      if (end === at + 1) gap.push(word);
    } else if (/^[(（]$/.test(word.text) && !outside) {
      outside = state;
      state = { ...state, link: state.link === 'aside' ? 'aside' : 'bracketed', via: word, gap: [] };
    } else if (/^[)）]$/.test(word.text)) {
      [state, outside] = [outside ?? state, undefined];
    } else if (word.text === ',' || is(word, 'conjunction')) {
      // After "Added a cap in `a.ts` and", only another name is still a place.
      const continues = names[at - 1] !== undefined && (names[at + 1] ?? names[at + 2]) !== undefined;
      // "After the refactor, `X` was removed" only now comes to its subject.
      if (word.text === ',' && !state.verb && !outside && !continues && is(words[0], 'preposition', 'after'))
        state = { link: 'topic', gap: [] };
      else if (!continues) state = { ...state, gap: state.link === 'object' || state.link === 'listed' ? [] : [word] };
    } else if (isUnlistedVerb(words, at)) {
      state = { ...state, link: 'aside', via: word, gap: [] };
    } else {
      const link = linkAfter(word, names[at + 1] ? undefined : words[at + 1], state.link, state.verb, state.gap);
      if (link && !(word.text === ':' && at === words.length - 1))
        state = { ...state, link, via: word, gap: [], verb: link === 'topic' ? undefined : state.verb };
      else if (state.gap.length < REACH) state.gap.push(word);
    }
  }
  return { mentions, hasVerb: lastVerb !== undefined, last: state.verb && { verb: state.verb, link: state.link } };
}

/** The index after "`a`, `b` and `c`". */
function endOfList(words: readonly Word[], names: readonly (Named | undefined)[], at: number): number {
  const isListed = (index: number): boolean =>
    names[at]?.kind !== 'tests' &&
    names[index]?.kind !== 'tests' &&
    words[index]?.kind === 'name' &&
    !isHash(words[index]);
  let end = at + 1;
  for (let next = end; next < words.length && next <= end + 2 && next < at + 100; next++) {
    if (isListed(next)) end = next + 1;
    else if (words[next]?.text !== ',' && !is(words[next], 'conjunction')) break;
  }
  return words[end]?.text === '(' && words[end + 1]?.text === ')' ? end + 2 : end;
}
