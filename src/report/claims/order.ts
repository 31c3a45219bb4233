import type { Located } from '../citations.js';
import type { Order } from '../types.js';
import { is } from '../vocabulary/lexicon.js';
import type { Statement } from './statement.js';

const POST_LINK = /#(?:issuecomment-|pullrequestreview-|discussion_r|r)(\d{1,18})\b/;
const ORDERING_VERB =
  /^(?:(?:pre-?)?registered|wrote|written|added|landed|recorded|froze|frozen|predates|precede[sd])$/;

/** The id of the comment or review that a link in the text points at. */
export function linkedPost(text: string): number | undefined {
  const id = POST_LINK.exec(text)?.[1];
  return id ? Number(id) : undefined;
}

/** Reads "A was committed before B", or "B was committed after A". */
export function readOrder({ words, text }: Statement, located: readonly Located[]): Order | undefined {
  const at = words.findIndex((word) => is(word, 'before', 'after'));
  const pivot = words[at];
  const hasVerb = words
    .slice(0, at + 1)
    .some((word) => is(word, 'committed', 'pushed') || ORDERING_VERB.test(word.text));
  if (!pivot || !hasVerb) return undefined;
  const offered = located.filter(({ citation }) => citation.certainty !== 'unlikely');
  const left = offered.findLast(({ start }) => start < pivot.start);
  const right = offered.find(({ start }) => start > pivot.start);
  if (!left) return undefined;
  const between = words.filter((word) => word.start > left.start && word.start < pivot.start);
  if (between.some((word) => is(word, 'contrast', 'negation') || word.text === ';')) return undefined;
  if (is(pivot, 'after')) return right && { earlier: right.citation, later: left.citation };
  const postId = linkedPost(text.slice(pivot.end));
  const later = postId === undefined ? right?.citation : { postId };
  return later && { earlier: left.citation, later };
}
