import type { Located } from '../citations/find.js';
import type { Statement } from '../grammar/statement.js';
import type { Order } from '../types.js';
import { is, mentions } from '../vocabulary/lexicon.js';

const POST_LINK = /#(?:issuecomment-|pullrequestreview-|discussion_r|r)(\d{1,18})\b/;

/** The id of the comment or review that a link in the text points at. */
export function linkedPost(text: string): number | undefined {
  const id = POST_LINK.exec(text)?.[1];
  return id ? Number(id) : undefined;
}

/** Reads "A was committed before B", "B was committed after A", and "Before B, I committed A". */
export function readOrder({ words, text }: Statement, located: readonly Located[]): Order | undefined {
  const at = located.length > 0 ? words.findIndex((word) => is(word, 'before', 'after')) : -1;
  const pivot = words[at];
  const comma = at === 0 ? words.findIndex((word) => word.text === ',') : -1;
  if (!pivot || (at === 0 && comma === -1)) return undefined;
  const main = at === 0 ? words.slice(comma) : words.slice(0, at + 1);
  const otherEnd = at === 0 ? (words[comma]?.start ?? 0) : text.length;
  const offered = located.filter(({ citation }) => citation.certainty !== 'unlikely');
  const subject =
    at === 0 ? offered.find(({ start }) => start > otherEnd) : offered.findLast(({ start }) => start < pivot.start);
  const other = offered.find(({ start }) => start > pivot.start && start < otherEnd)?.citation;
  if (!subject || !mentions(main, 'committed', 'pushed', 'orders')) return undefined;
  const between = words.filter((word) => word.start > subject.start && word.start < pivot.start);
  if (between.some((word) => is(word, 'contrast', 'relative', 'negation') || word.text === ';')) return undefined;
  if (is(pivot, 'after')) return other && { earlier: other, later: subject.citation };
  const postId = linkedPost(text.slice(pivot.end, otherEnd));
  const later = postId === undefined ? other : { postId };
  return later && { earlier: subject.citation, later };
}
