import { plainText } from '../markdown/inline.js';
import type { Report } from '../types.js';
import { FORGE_ACTION, FORGE_THING, isHousekeeping } from './housekeeping.js';

/** What a post asks for: a `change` to the repository, a `chore` on the forge, an `answer` in words, or nothing. */
export type Ask = 'change' | 'chore' | 'answer' | 'nothing';

const WEIGHTIEST_FIRST: readonly Ask[] = ['change', 'chore', 'answer'];
const MAX_LENGTH = 5000;

const POLITE =
  /^(?:(?:ok(?:ay)?|also|and|but|then|now|so|just|hey|hi|nit|thanks|please|pls|kindly|go ahead and|(?:can|could|would|will) (?:you|we)|would you mind|mind|i'd like you to|i want you to|let's|(?:we|you) (?:should|need to|must)|before (?:i|we) merge)\b[\s,:!-]*)+/;
const QUESTION =
  /^(?:why|what|what's|how|which|where|where's|who|when|is|isn't|are|aren't|was|were|does|doesn't|did|didn't|do (?:you|we|i|the)|has|have|will|would|should|shouldn't|can|could|any|anything)\b/;
const WANTS_ANSWER =
  /^(?:explain|summari[sz]e|recap|describe|tell|remind|clarify|confirm|verify|(?:double[- ]|sanity[- ])?check|review|investigate|look|take a look|list|show|walk|give me|let me know|compare|run|find|analy[sz]e|audit|elaborate)\b(?!.*\b(?:and|then) (?:fix|add|update|remove|change|address|commit|push|apply))/;
const WRAPS_UP =
  /^(?:finish|complete|finali[sz]e|publish|wrap|ship|merge)(?: (?:and|it|this|up|the pr|complete|now))*\W*$/;
const REMARK =
  /^(?:\+1|lgtm|sgtm|looks? (?:\w+ )?(?:good|great|fine|right|ok)|(?:the |these |this )?(?:changes? )?looks? (?:good|great|fine)|thanks|thank you|thx|ty|nice|great|good (?:work|job|stuff)|awesome|cool|perfect|love|approv\w+|ship it|cc\b|fyi|ping|bump|following|subscrib\w+|same here|me too|i (?:like|love|agree|'ll|will)|i'll|agreed|makes sense|sounds good|got it|ok(?:ay)?\W*$|merging|no (?:rush|hurry))/;
const OPENS_WITH_SUBJECT = /^(?:the|this|that|these|those|it|it's|there|i|i'm|we|we're|our|my|an?|ci|`)/;

function askOf(sentence: string): { ask: Ask; isExplicit: boolean } | undefined {
  const text = sentence.replace(POLITE, '');
  const isPolite = /\b(?:please|pls|you|let's|should|need to|must)\b/.test(
    sentence.slice(0, sentence.length - text.length),
  );
  if (!/\p{L}/u.test(text) || (REMARK.test(text) && !/\b(?:but|please|except|however)\b/.test(text))) return undefined;
  if (WANTS_ANSWER.test(text) && !FORGE_ACTION.test(text)) return { ask: 'answer', isExplicit: true };
  if (!isPolite && (QUESTION.test(text) || (text.endsWith('?') && OPENS_WITH_SUBJECT.test(text))))
    return { ask: 'answer', isExplicit: true };
  const isExplicit = isPolite || !OPENS_WITH_SUBJECT.test(text) || /\bplease\b/.test(text);
  return { ask: WRAPS_UP.test(text) || isHousekeeping(text) ? 'chore' : 'change', isExplicit };
}

/** A statement asks for a change ("This leaks memory"), unless it only leads up to a request for something else. */
export function readRequest({ prose, hasSuggestion }: Report): Ask {
  const text = plainText(prose.join('\n').slice(0, MAX_LENGTH)).toLowerCase().replaceAll('’', "'");
  if (hasSuggestion) return 'change';
  if (/^\s*\/[a-z]/.test(text)) return 'nothing';
  const sentences = text
    .replace(/(?<![\w`])@[\w[\]-]+,?/g, '')
    .split(/(?<=[.!?])\s+|\n+|; | [—–-] |(?<=^\W*(?:lgtm|thanks|looks good|nice))[,:]? (?!to me)/)
    .map((sentence) => sentence.replace(/^[\s>*,:.-]+|\s+$/g, ''));
  // In "The description is wrong. Please update it", the second sentence is about the first.
  const asks = sentences.flatMap((sentence, at) => {
    const found = askOf(sentence);
    const isOfPrevious =
      /^\w+ (?:it|that|them|this)\b/.test(sentence.replace(POLITE, '')) && FORGE_THING.test(sentences[at - 1] ?? '');
    return found ? [{ ...found, ask: isOfPrevious && found.ask === 'change' ? 'chore' : found.ask }] : [];
  });
  const explicit = asks.filter(({ isExplicit }) => isExplicit);
  const deciding = explicit.length > 0 ? explicit : asks;
  return WEIGHTIEST_FIRST.find((each) => deciding.some(({ ask }) => ask === each)) ?? 'nothing';
}
