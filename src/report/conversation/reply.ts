import type { Claim } from '../types.js';

const EARLIER =
  /\b(?:already|earlier|previously|originally|initially|so far|from the start|(?:first|initial|previous|original|existing) commits?|in this (?:pr|pull request|branch))\b|^this (?:pr|pull request)\b/i;
const JUST_NOW = /\b(?:now|just|went ahead|as (?:you )?(?:requested|suggested|asked)|latest (?:commit|push))\b/i;
/** A reply that opens so has acted on what it answers. */
const ACCEPTS =
  /^\W*(?:(?:good|great|nice|fair) (?:catch|point|call|idea|spot|question)|you're right|agreed|sure|yes|yep|right|oops|makes sense|done|ok(?:ay)?)\b/i;
const EXPLAINS = /\b(?:because|on purpose|deliberately|intentionally|to (?:avoid|keep)|rather than|chose|picked)\b/i;

const NEW_STATE = /(?<!\b(?:right|for|by|until|and|but) |^)\bnow\b(?! that)|\b(?:is|are) gone\b/i;

export const tellsNewState = ({ text, subjects }: Claim): boolean => subjects.length > 0 && NEW_STATE.test(text);

/** "Done." and "Renamed it to `x`" are about whatever was asked for. */
export const namesNothing = ({ subjects, doneClauses: [clause = ''] }: Claim): boolean =>
  subjects.length === 0 || /^\w+ (?:it|this|that|them)\b/.test(clause);

/** Whether a claim in a reply says that its work is from before the request, or from after. Most say neither. */
export function tenseOf(
  { text, saysPushed, saysCommitted, doneClauses }: Claim,
  opening: string,
): 'earlier' | 'new' | undefined {
  if (EARLIER.test(text) && !JUST_NOW.test(text) && !saysPushed) return 'earlier';
  // "It is on this branch" does not say since when.
  const isDelivered = (saysPushed || saysCommitted) && !/\b(?:is|are) (?:only |still )?(?:on|in) /.test(text);
  if (isDelivered || (JUST_NOW.test(text) && doneClauses.length > 0)) return 'new';
  if (EXPLAINS.test(text)) return undefined;
  const isFix = doneClauses.some((clause) => /^(?:fixed|addressed|resolved|corrected|reverted)\b/i.test(clause));
  const hasActed =
    /\bI(?:'ve| have) (?:also )?\w+ed\b/.test(text) && ACCEPTS.test(opening) && !/^\W*(?:yes|yep)/i.test(opening);
  return isFix ||
    hasActed ||
    (/^\W*(?:good|great|nice|fair|you're right|agreed|oops)/i.test(opening) &&
      !/question/.test(opening) &&
      doneClauses.length > 0)
    ? 'new'
    : undefined;
}
