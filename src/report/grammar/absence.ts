import { is, mentions, type Word } from '../vocabulary/lexicon.js';

export function saysAbsent(clause: readonly Word[]): boolean {
  const at = clause.findIndex((word) => is(word, 'absent', 'neverDelivered', 'thereIsNo'));
  const next = clause[at + 1];
  if (at === -1 || mentions(clause.slice(0, at), 'hypothetical', 'condition')) return false;
  if (is(clause[at], 'thereIsNo'))
    return next?.kind === 'name' || (is(next, 'commit') && clause[at + 2]?.kind === 'name');
  // "`a.ts` is missing a check" says nothing of the file's presence, and "does not exist yet" is a plan.
  const hasObject =
    clause[at]?.text.endsWith('missing') === true &&
    next !== undefined &&
    next.kind !== 'mark' &&
    !is(next, 'preposition', 'conjunction', 'adverb');
  return !hasObject && next?.text !== 'yet';
}

/** The words that a clause says are missing: its subject, or what follows "there is no". */
export function absentWords(clause: readonly Word[]): readonly Word[] {
  const at = clause.findIndex((word) => is(word, 'absent', 'neverDelivered', 'thereIsNo'));
  if (is(clause[at], 'thereIsNo')) return clause.slice(at + 1, at + 4);
  const subject = clause.slice(clause.findLastIndex((word, index) => index < at && word.text === ':') + 1, at);
  // In "the export in `a.ts` is missing", the file is only the place.
  const place = subject.findIndex((word, index) => index > 0 && is(word, 'preposition'));
  return place === -1 ? subject : subject.slice(0, place);
}

/** Whether what is missing is somebody's work, rather than a thing that a program looks for. */
export const isOfWork = (absences: readonly (readonly Word[])[]): boolean =>
  absences.some((clause) => mentions(clause, 'work', 'neverDelivered'));
