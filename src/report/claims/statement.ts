import { is, isHash, mentions, scan, type Word } from '../vocabulary/lexicon.js';
import { saysAbsent } from './absence.js';
import { finishesOnlyProcess, saysTestsPass } from './test-results.js';
import { DONE_TAGS, isAdverb, type Reading, readVerb } from './verbs.js';

/**
 * `done` says that work happened. `described` is a change in the present tense. `narrated` is somebody else's. `open`
 * is a plan, a question or a denial. `plain` says none of these.
 */
export type Stance = 'done' | 'absent' | 'open' | 'narrated' | 'tested' | 'inspected' | 'described' | 'plain';

export interface Statement {
  text: string;
  words: readonly Word[];
  stance: Stance;
  readings: ReadonlySet<Reading>;
  /** The verbs that make it `done`. */
  verbs: readonly Word[];
  /** The verbs that describe a change without claiming it. */
  describing: readonly Word[];
  /** The clauses that say something is missing. */
  absences: readonly (readonly Word[])[];
  /** The clauses that plan or deny, so that a hash in them is no claim. */
  openClauses: readonly (readonly Word[])[];
  /** It says outright that its subject is not done, as opposed to merely holding a modal verb. */
  denies: boolean;
  /** It says that the work just mentioned is not pushed. */
  isWithdrawn: boolean;
  /** It names no particular work: "All done", "Pushed as a1b2c3d". */
  isGeneric: boolean;
  saysTestsPass: boolean;
}

const isDoneReading = (reading: Reading): boolean =>
  reading === 'mine' || reading === 'direct' || reading === 'passive';

export function readStatement(text: string): Statement {
  const words = scan(text);
  const readings = new Set<Reading>();
  const [verbs, describing]: [Word[], Word[]] = [[], []];
  const [absences, openClauses]: [Word[][], Word[][]] = [[], []];
  let isWithdrawn = false;
  let finishesProcess = false;
  for (const clause of clausesOf(words)) {
    const read = clause.map((_, at) => readVerb(clause, at));
    for (const [at, word] of clause.entries()) {
      const isProcess = isDoneReading(read[at]) && finishesOnlyProcess(clause, at);
      finishesProcess ||= isProcess;
      if (isProcess) continue;
      readings.add(read[at]);
      if (isDoneReading(read[at])) verbs.push(word);
      else if (read[at] === 'described') describing.push(word);
    }
    if (saysAbsent(clause)) absences.push(clause);
    else if (isOpen(clause, read)) openClauses.push(clause);
    isWithdrawn ||= deniesOwnPush(clause, read);
  }
  const denies = isWithdrawn || readings.has('denied') || hasOpenStatus(words);
  const testsPass = saysTestsPass(words);
  const opener = words
    .slice(0, 8)
    .find((word) => is(word, 'inspected') || !(word.kind === 'mark' || is(word, 'speaker') || isAdverb(word)));
  const stances: [Stance, boolean][] = [
    ['open', /[?？]\W{0,3}$/.test(text.slice(-8))],
    ['absent', absences.length > 0 && !mentions(verbs, 'changed', 'pushed')],
    ['narrated', readings.has('narrated') && !readings.has('mine') && !mentions(verbs, 'pushed')],
    ['done', verbs.length > 0 && !isWithdrawn],
    ['open', denies],
    ['tested', testsPass],
    ['inspected', finishesProcess || is(opener, 'inspected')],
    ['described', describing.length > 0],
    ['open', openClauses.length > 0],
  ];
  const stance = stances.find(([, holds]) => holds)?.[0] ?? 'plain';
  return {
    text,
    words,
    stance,
    readings,
    verbs,
    describing,
    absences,
    openClauses,
    denies,
    isWithdrawn,
    isGeneric: isGeneric(words),
    saysTestsPass: testsPass,
  };
}

function clausesOf(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [[]];
  for (const [at, word] of words.entries()) {
    const followsComma = /^[,，]$/.test(words[at - 1]?.text ?? '');
    const startsAnew = is(word, 'conjunction') && (followsComma || is(words[at + 1], 'speaker'));
    const endsAbsence = is(words[at - 1], 'absent', 'neverDelivered') && (word.text === ':' || is(word, 'conjunction'));
    if (is(word, 'relative')) clauses.push([word]);
    else if (/^[;；—–|.。-]$/.test(word.text) || endsAbsence || is(word, 'contrast') || startsAnew) clauses.push([]);
    else if (followsComma && is(word, 'speaker', 'negation')) clauses.push([word]);
    else clauses.at(-1)?.push(word);
  }
  return clauses.filter((clause) => clause.length > 0);
}

function isOpen(clause: readonly Word[], readings: readonly Reading[]): boolean {
  if (readings.some(isDoneReading)) return false;
  if (readings.includes('denied') || readings.includes('planned')) return true;
  // Short words such as "si" and "se" mean other things in languages that are not listed.
  const isModal = (word: Word): boolean =>
    word.senses.some(
      ({ tag, language }) =>
        (tag === 'hypothetical' || tag === 'condition') &&
        (language.subjectPrecedesVerb || language.script || word.text.length > 3),
    );
  return !readings.includes('described') && (clause.slice(0, 5).some(isModal) || hasOpenStatus(clause));
}

/** "Quotas: pending", "None", "Export (in progress)". A status stands alone, where "pending requests" does not. */
function hasOpenStatus(words: readonly Word[]): boolean {
  return words.some((word, at) => {
    if (!is(word, 'unfinished', 'unpushed')) return false;
    const [previous, next] = [words[at - 1], words[at + 1]];
    const opens = previous === undefined || previous.kind === 'mark' || is(previous, 'auxiliary', 'adverb');
    return opens && (next === undefined || next.kind === 'mark' || is(next, 'adverb', 'soFar'));
  });
}

/** "Committed a1b2c3d, but have not pushed it" withdraws the claim. "But the docs are not pushed" does not. */
function deniesOwnPush(clause: readonly Word[], readings: readonly Reading[]): boolean {
  if (mentions(clause, 'unpushed') && hasOpenStatus(clause)) return true;
  const at = clause.findIndex((word, index) => readings[index] === 'denied' && is(word, 'pushed', 'committed'));
  const lead = clause.slice(0, Math.max(0, at));
  const subject = lead.slice(lead.findLastIndex((word) => word.kind === 'mark') + 1);
  return at !== -1 && subject.every((word) => word.senses.length > 0 && !is(word, 'determiner', 'tests'));
}

const GENERIC_TAGS = [
  ...DONE_TAGS,
  'filler',
  'work',
  'everything',
  'destination',
  'commit',
  'speaker',
  'auxiliary',
  'perfect',
  'determiner',
  'pronoun',
  'conjunction',
] as const;

function isGeneric(words: readonly Word[]): boolean {
  const isDelivery = mentions(words, 'pushed', 'committed');
  return words.every((word, at) => {
    if (word.kind === 'mark' || isHash(word) || /^`?[\da-f]{7,}\.{2}|^https?:|^@|^\d{1,3}$/i.test(word.text))
      return true;
    const previous = words[at - 1];
    const namesBranch = previous?.text === 'branch' || words[at + 1]?.text === 'branch';
    const namesDestination =
      isDelivery &&
      (is(previous, 'place') || previous?.text === 'on' || previous?.text === ':' || word.text.includes('/'));
    return namesBranch || namesDestination || is(word, ...GENERIC_TAGS) || isAdverb(word);
  });
}
