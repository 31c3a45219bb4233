import { type Decision, decide } from '../table.js';
import { is, isHash, mentions, scan, type Word } from '../vocabulary/lexicon.js';
import { saysAbsent } from './absence.js';
import { DONE_TAGS, isAdverb, isBreak } from './clause.js';
import { type Clauses, STANCE, type Stance } from './stance.js';
import { finishesOnlyProcess, saysTestsPass } from './test-results.js';
import { type Reading, readVerb } from './verbs.js';

/** What the grammar of one sentence says, whatever its place in the document. */
export interface Statement extends Clauses {
  stance: Stance;
  /** It names no particular work: "All done", "Pushed as a1b2c3d". */
  isGeneric: boolean;
  /** The text from each verb of done work to the end of its clause. */
  doneClauses: readonly string[];
  /** How each verb was read, and then the stance. */
  reasons: readonly Decision[];
}

const isDoneReading = (reading: Reading | undefined): boolean =>
  reading === 'mine' || reading === 'direct' || reading === 'passive';

export function readStatement(text: string): Statement {
  const words = scan(text);
  const readings = new Set<Reading>();
  const [verbs, describing]: [Word[], Word[]] = [[], []];
  const [absences, openClauses]: [Word[][], Word[][]] = [[], []];
  const reasons: Decision[] = [];
  const doneClauses: string[] = [];
  let isWithdrawn = false;
  let finishesProcess = false;
  for (const clause of clausesOf(words)) {
    const decisions = clause.map((_, at) => readVerb(clause, at));
    const read = decisions.map((decision) => decision?.outcome);
    for (const [at, word] of clause.entries()) {
      const decision = decisions[at];
      if (!decision) continue;
      reasons.push(decision);
      const isProcess = isDoneReading(decision.outcome) && finishesOnlyProcess(clause, at);
      finishesProcess ||= isProcess;
      if (isProcess) continue;
      readings.add(decision.outcome);
      if (isDoneReading(decision.outcome)) verbs.push(word);
      else if (decision.outcome === 'described') describing.push(word);
    }
    const verb = clause.find((_, at) => read[at] === 'mine' || read[at] === 'direct');
    if (verb) doneClauses.push(text.slice(verb.start, clause.at(-1)?.end));
    if (saysAbsent(clause)) absences.push(clause);
    else if (isOpen(clause, read)) openClauses.push(clause);
    isWithdrawn ||= deniesOwnPush(clause, read);
  }
  const statement: Statement = {
    text,
    words,
    stance: 'plain',
    readings,
    verbs,
    describing,
    absences,
    openClauses,
    denies: isWithdrawn || readings.has('denied') || hasOpenStatus(words),
    isWithdrawn,
    isGeneric: isGeneric(words, verbs),
    saysTestsPass: saysTestsPass(words),
    finishesProcess,
    // A claim keeps this, and an array that has been pushed to has room for seventeen.
    doneClauses: doneClauses.slice(),
    reasons,
  };
  const stance = decide(STANCE, statement);
  statement.stance = stance.outcome;
  reasons.push(stance);
  return statement;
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

function isOpen(clause: readonly Word[], readings: readonly (Reading | undefined)[]): boolean {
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
function deniesOwnPush(clause: readonly Word[], readings: readonly (Reading | undefined)[]): boolean {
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

function isGeneric(words: readonly Word[], verbs: readonly Word[]): boolean {
  // "Fixed the status" names its work, though in words that say little elsewhere.
  const hasObject = (verb: Word): boolean => {
    const next = words[words.indexOf(verb) + 1];
    return (
      !isBreak(next) && !isHash(next) && !is(next, 'preposition', 'conjunction', 'adverb', 'pronoun', 'signOff', 'all')
    );
  };
  if (verbs.slice(0, 3).some((verb) => is(verb, 'changed') && !is(verb, 'answers') && hasObject(verb))) return false;
  const isDelivery = mentions(words, 'pushed', 'committed');
  return words.every((word, at) => {
    if (word.kind === 'mark' || isHash(word) || /^`?[\da-f]{7,}\.{2}|^https?:|^@|^\d{1,3}$/i.test(word.text))
      return true;
    const previous = words[at - 1];
    const namesBranch = previous?.text === 'branch' || words[at + 1]?.text === 'branch';
    const namesDestination =
      isDelivery &&
      (is(previous, 'place') || previous?.text === 'on' || previous?.text === ':' || word.text.includes('/'));
    // "Todo" is everything only in Spanish.
    const isGenericWord = is(word, ...GENERIC_TAGS) && !(is(word, 'unfinished') && previous?.text === 'the');
    return namesBranch || namesDestination || isGenericWord || isAdverb(word);
  });
}
