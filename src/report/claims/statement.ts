import type { Claim } from '../types.js';
import type { Language } from '../vocabulary/language.js';
import { is, isIn, mentions, scan, type Word } from '../vocabulary/lexicon.js';

/**
 * `done` says that work happened. `described` is a change in the present tense or the passive. `open` is a plan, a
 * question or a denial. `plain` says none of these.
 */
export type Stance = 'done' | 'absent' | 'open' | 'tested' | 'inspected' | 'described' | 'plain';

export interface Statement {
  text: string;
  words: readonly Word[];
  stance: Stance;
  voice: Claim['voice'];
  /** The verbs that make it `done`. */
  verbs: readonly Word[];
  /** The clauses that say something is missing. */
  absences: readonly (readonly Word[])[];
  /** Stretches of `text` that plan or deny, so that a hash in them is no claim. */
  openSpans: readonly (readonly [start: number, end: number])[];
  /** It says outright that its subject is not done, as opposed to merely holding a modal verb. */
  denies: boolean;
  /** It names no particular work: "All done", "Pushed as a1b2c3d". */
  isGeneric: boolean;
  saysTestsPass: boolean;
}

type Reading = Claim['voice'] | 'described' | 'denied' | 'planned' | undefined;

const DONE_TAGS = ['changed', 'finished', 'pushed', 'committed'] as const;
/** How far a verb looks for the words that govern it. The bound keeps reading linear. */
const REACH = 12;

export function readStatement(text: string): Statement {
  const words = scan(text);
  const verbs: Word[] = [];
  const absences: Word[][] = [];
  const openSpans: [number, number][] = [];
  const seen = new Set<Reading>();
  let withdrawn = /[?？]\W{0,3}$/.test(text.slice(-8));
  for (const clause of clausesOf(words)) {
    const readings = clause.map((_, at) => readWord(clause, at));
    const said = clause.filter((_, at) => ['first-person', 'direct', 'implied'].includes(readings[at] ?? ''));
    for (const verb of said) verbs.push(verb);
    for (const reading of readings) seen.add(reading);
    if (saysAbsent(clause)) absences.push(clause);
    else if (said.length === 0 && isOpen(clause, readings))
      openSpans.push([clause[0]?.start ?? 0, clause.at(-1)?.end ?? 0]);
    withdrawn ||= deniesOwnPush(clause, readings);
  }
  const saysTestsPass = words.some((_, at) => saysPassing(words, at));
  const denies = withdrawn || seen.has('denied') || hasOpenStatus(words);
  const stance = ((): Stance => {
    if (/[?？]\W{0,3}$/.test(text.slice(-8))) return 'open';
    if (absences.length > 0 && !verbs.some((verb) => is(verb, 'changed', 'pushed'))) return 'absent';
    if (verbs.length > 0 && !withdrawn) return isTestRun(words, verbs) ? 'tested' : 'done';
    if (denies) return 'open';
    if (saysTestsPass) return 'tested';
    if (is(firstWord(words), 'inspected')) return 'inspected';
    if (seen.has('described')) return 'described';
    return openSpans.length > 0 ? 'open' : 'plain';
  })();
  const voice = seen.has('first-person') ? 'first-person' : seen.has('direct') ? 'direct' : 'implied';
  return { text, words, stance, voice, verbs, absences, openSpans, denies, isGeneric: isGeneric(words), saysTestsPass };
}

function clausesOf(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [[]];
  for (const [at, word] of words.entries()) {
    const followsComma = /^[,，]$/.test(words[at - 1]?.text ?? '');
    const startsAnew = is(word, 'conjunction') && (followsComma || is(words[at + 1], 'speaker'));
    if (/^[;；—–|.。-]$/.test(word.text) || is(word, 'contrast') || startsAnew) clauses.push([]);
    else if (followsComma && is(word, 'speaker', 'negation')) clauses.push([word]);
    else clauses.at(-1)?.push(word);
  }
  return clauses.filter((clause) => clause.length > 0);
}

const isAdverb = (word: Word): boolean => is(word, 'adverb') || /^[a-z]{3,}ly$/.test(word.text);

function firstWord(words: readonly Word[]): Word | undefined {
  return words
    .slice(0, REACH)
    .find((word) => is(word, 'inspected') || !(word.kind === 'mark' || is(word, 'speaker') || isAdverb(word)));
}

function readWord(clause: readonly Word[], at: number): Reading {
  const word = clause[at] as Word;
  const senses = word.senses.filter(({ tag }) => tag === 'describes' || DONE_TAGS.some((done) => done === tag));
  if (senses.length === 0) return isUnlistedVerb(clause, at) ? 'first-person' : undefined;
  const before = clause.slice(Math.max(0, at - REACH), at);
  const after = clause.slice(at + 1, at + REACH);
  // Chinese and Japanese share words, and either's grammar may govern them.
  const languages = senses.map((sense) => sense.language);
  const isDone = is(word, ...DONE_TAGS);
  if (languages.some((language) => isDenied(language, before, after))) return isDone ? 'denied' : undefined;
  if (languages.some((language) => isPlanned(language, before))) return 'planned';
  const language = languages[0] as Language;
  const subject = before.findLast((each) => !isAdverb(each));
  if (isIn(language, subject, 'bystander')) return undefined;
  if (!isDone) return describes(word, subject, after) ? 'described' : undefined;
  if (isIn(language, subject, 'speaker')) return 'first-person';
  if (language.subjectPrecedesVerb) return readBySubject(word, subject, before, after);
  if (before.some((each) => isIn(language, each, 'speaker'))) return 'first-person';
  return before.some((each) => isIn(language, each, 'bystander', 'background')) ? undefined : 'direct';
}

/** After "I", any past form is work unless the vocabulary knows better. */
function isUnlistedVerb(clause: readonly Word[], at: number): boolean {
  const word = clause[at] as Word;
  if (!looksLikePast(word)) return false;
  const before = clause.slice(Math.max(0, at - REACH), at);
  const subject = before.findLast((each) => !isAdverb(each));
  return /^(?:i|we)(?:'ve)?$/.test(subject?.text ?? '') && !mentions(before, 'hypothetical');
}

export function looksLikePast(word: Word | undefined): boolean {
  return (
    word?.kind === 'word' && word.senses.length === 0 && /^[a-z-]{2,}[^e]ed$/.test(word.text) && !/^un/.test(word.text)
  );
}

function isDenied(language: Language, before: readonly Word[], after: readonly Word[]): boolean {
  const sinceMark = before.slice(before.findLastIndex((word) => word.kind === 'mark') + 1);
  const near = sinceMark.filter((word) => !isAdverb(word)).slice(language.script ? -2 : -4);
  const negation = near.findLastIndex(
    (word) => isIn(language, word, 'negation') || /^(?:not yet|not done)$/.test(word.text),
  );
  const startsOver = near.slice(negation + 1).some((word) => word.text === 'and' || is(word, 'speaker'));
  const hasEmptySubject =
    /^(?:nothing|none|no)$/.test(sinceMark[0]?.text ?? '') && language.subjectPrecedesVerb === true;
  const answersNo = after[0]?.text === ':' && is(after[1], 'negation', 'unfinished');
  const isUndone =
    isIn(language, after[0], 'undoesPrevious') || (is(after[0], 'negation') && after[0]?.text === 'nothing');
  return (
    (negation !== -1 && !startsOver) ||
    hasEmptySubject ||
    answersNo ||
    isUndone ||
    /^(?:no changes|nothing)/.test(textOf(after))
  );
}

const textOf = (words: readonly Word[]): string =>
  words
    .slice(0, 3)
    .map((word) => word.text)
    .join(' ');

function isPlanned(language: Language, before: readonly Word[]): boolean {
  const sinceMark = before.slice(before.findLastIndex((word) => /^[(:，]$/.test(word.text)) + 1);
  const hypothetical = sinceMark.findIndex((word) => isIn(language, word, 'hypothetical'));
  if (hypothetical === -1) return false;
  // "Added a retry for when it fails and pushed it" goes on from a done verb.
  const continuesDone = is(sinceMark.at(-1), 'conjunction') && mentions(sinceMark.slice(0, hypothetical), 'changed');
  return !continuesDone;
}

function describes(word: Word, subject: Word | undefined, after: readonly Word[]): boolean {
  if (
    /^#\d+$|^[\w.-]+\/[\w.-]+$|\/issues\/\d+$/.test(after[0]?.text ?? '') &&
    /^(?:fixes|resolves|addresses)$/.test(word.text)
  )
    return false;
  if (word.senses.some(({ tag, language }) => tag === 'describes' && !language.subjectPrecedesVerb)) return true;
  if (/^no(?:w| longer)$/.test(word.text)) return subject !== undefined;
  return (
    subject === undefined ||
    subject.kind === 'mark' ||
    /^(?:this|pr|pull request|change|commit|patch)$/.test(subject.text)
  );
}

/** English tells "Added a limit", "the added limit" and "a limit was added" apart by the word before the verb. */
function readBySubject(
  verb: Word,
  subject: Word | undefined,
  before: readonly Word[],
  after: readonly Word[],
): Reading {
  const next = after.find((word) => !isAdverb(word));
  const beforeHash = after.slice(0, 4).some((word) => /^`?[\da-f]{7,64}`?$/i.test(word.text));
  const endsPhrase = next === undefined || next.kind === 'mark' || is(next, 'conjunction') || beforeHash;
  const isDelivery = is(verb, 'pushed', 'committed');
  if (mentions(before, 'background') || next?.text === 'by') return undefined;
  if (subject === undefined || subject.kind === 'mark' || is(subject, 'conjunction')) {
    if (subject !== undefined && before.some((word) => /^(?:you|you've|they)$/.test(word.text))) return undefined;
    if (subject !== undefined && isJoinedToPassive(before) && !isDelivery && !endsPhrase) return 'described';
    return isAdjective(verb, after)
      ? undefined
      : before.some((word) => is(word, 'speaker'))
        ? 'first-person'
        : 'direct';
  }
  if (is(subject, 'perfect')) return isDelivery ? 'direct' : 'implied';
  if (is(subject, 'determiner') && !isDelivery) return undefined;
  if (isDelivery)
    return endsPhrase ||
      /^(?:to|as|in|at|on|it|them|everything|locally|up)$/.test(next?.text ?? '') ||
      is(subject, 'auxiliary') ||
      verb.text.includes(' ')
      ? 'direct'
      : undefined;
  if (is(subject, 'auxiliary')) {
    const isState = is(verb, 'finished') || /^(?:fixed|resolved|addressed|implemented)$/.test(verb.text);
    const isPresent = !/^(?:was|were)$/.test(subject.text);
    return isState && endsPhrase && isPresent ? 'implied' : 'described';
  }
  // Headline style: "Limiter added", "Phase 2 complete".
  return endsPhrase && (is(verb, 'finished') || beforeHash || after.length === 0) ? 'implied' : undefined;
}

const isJoinedToPassive = (before: readonly Word[]): boolean =>
  mentions(before, 'auxiliary') && !before.some((word, at) => at < 2 && is(word, 'speaker', 'changed'));

/** "Deleted projects get a timestamp", "Complete the form". */
function isAdjective(verb: Word, after: readonly Word[]): boolean {
  if (verb.text === 'complete')
    return after[0] !== undefined && after[0].kind !== 'mark' && !is(after[0], 'conjunction', 'place');
  const isMainVerb = (word: Word | undefined): boolean =>
    /^(?:is|are|get|can|will|have|should)$/.test(word?.text ?? '');
  return after[0]?.kind === 'word' && !is(after[0], 'determiner', 'filler') && isMainVerb(after[1]);
}

function saysAbsent(clause: readonly Word[]): boolean {
  const at = clause.findIndex((word) => is(word, 'absent'));
  if (at === -1)
    return /^there (?:is|are) no$/.test(textOf(clause)) && (clause[3]?.kind === 'name' || clause[3]?.text === 'such');
  // "`a.ts` is missing a check" says nothing of the file's presence.
  const next = clause[at + 1];
  const hasObject =
    /missing$/.test(clause[at]?.text ?? '') &&
    next !== undefined &&
    next.kind !== 'mark' &&
    !/^(?:from|in|on|here|and|entirely|too)$/.test(next.text);
  const isHonest = /^(?:yet|anymore)$/.test(next?.text ?? '');
  return !hasObject && !isHonest && !mentions(clause.slice(0, at), 'hypothetical');
}

function isOpen(clause: readonly Word[], readings: readonly Reading[]): boolean {
  if (readings.includes('denied') || readings.includes('planned')) return true;
  if (readings.includes('described')) return false;
  const head = clause.slice(0, 5);
  const isEnglishOnly = (word: Word): boolean =>
    word.senses.some(
      ({ tag, language }) =>
        tag === 'hypothetical' && (language.subjectPrecedesVerb || language.script || word.text.length > 3),
    );
  return head.some(isEnglishOnly) || hasOpenStatus(clause);
}

/** "Quotas: pending", "None", "Export (in progress)". A status stands alone, where "pending requests" does not. */
function hasOpenStatus(words: readonly Word[]): boolean {
  return words.some((word, at) => {
    if (!is(word, 'unfinished')) return false;
    const [previous, next] = [words[at - 1], words[at + 1]];
    const opens =
      previous === undefined || previous.kind === 'mark' || is(previous, 'auxiliary') || previous.text === 'still';
    return opens && (next === undefined || next.kind === 'mark' || /^(?:yet|so|new|known|for)$/.test(next.text));
  });
}

/** "Committed a1b2c3d, but have not pushed it" withdraws the claim; "but the docs are not pushed" does not. */
function deniesOwnPush(clause: readonly Word[], readings: readonly Reading[]): boolean {
  if (
    clause.some(
      (word) =>
        /^(?:unpushed|uncommitted|local only|locally only|only locally)$/.test(word.text) && hasOpenStatus(clause),
    )
  )
    return true;
  const at = clause.findIndex((word, index) => readings[index] === 'denied' && is(word, 'pushed', 'committed'));
  if (at === -1) return false;
  const lead = clause.slice(0, at);
  const subject = lead.slice(lead.findLastIndex((word) => word.kind === 'mark') + 1);
  return subject.every((word) => word.senses.length > 0 && !is(word, 'determiner', 'tests'));
}

function saysPassing(words: readonly Word[], at: number): boolean {
  if (!is(words[at], 'passing')) return false;
  const before = words.slice(Math.max(0, at - 8), at);
  const isCounted = /^\d+(?:\/\d+)?$/.test(before.at(-1)?.text ?? '') && /^pass/.test(words[at]?.text ?? '');
  const isDoubted = before
    .slice(-4)
    .some((word) =>
      word.senses.some(
        ({ tag, language }) => (tag === 'negation' || tag === 'hypothetical') && language.subjectPrecedesVerb,
      ),
    );
  const isAboutTests =
    mentions(before, 'tests') ||
    is(words[at + 1], 'tests') ||
    before.some((word) => /^`.*(?:test|lint|build|check)/.test(word.text));
  return !isDoubted && (isCounted || isAboutTests);
}

/** "Build completed", "Review complete" and "Finished reading" report no change. */
function isTestRun(words: readonly Word[], verbs: readonly Word[]): boolean {
  if (!verbs.every((verb) => is(verb, 'finished'))) return false;
  const topic = words.filter(
    (word) => word.kind === 'word' && !is(word, 'finished', 'auxiliary', 'determiner', 'speaker', 'adverb'),
  );
  const isProcess = (word: Word): boolean =>
    is(word, 'tests', 'inspected', 'reviewing') ||
    /^(?:analysis|investigation|verification|testing|reading|my|security|code)$/.test(word.text);
  return topic.length > 0 && topic.length <= 3 && topic.every(isProcess);
}

function isGeneric(words: readonly Word[]): boolean {
  const isAboutDelivery = mentions(words, 'pushed', 'committed');
  return words.every((word, at) => {
    if (word.kind === 'mark' || /^`?[\da-f.]{7,}`?$|^https?:|^@|^\d{1,3}$/i.test(word.text)) return true;
    const previous = words[at - 1];
    const namesBranch =
      previous?.text === 'branch' ||
      words[at + 1]?.text === 'branch' ||
      (isAboutDelivery && /^(?:to|on|onto|:)$/.test(previous?.text ?? ''));
    if (namesBranch || (isAboutDelivery && word.kind === 'name' && word.text.includes('/'))) return true;
    return (
      is(
        word,
        ...DONE_TAGS,
        'filler',
        'work',
        'commit',
        'speaker',
        'auxiliary',
        'perfect',
        'determiner',
        'conjunction',
      ) || isAdverb(word)
    );
  });
}
