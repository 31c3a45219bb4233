import type { CitationMatch } from '../citations/find.js';
import type { Order } from '../types.js';

const POST_LINK = /#(?:issuecomment-|pullrequestreview-|discussion_r|r)(\d{1,18})\b/;

/** The id of the comment or review that a link in the text points at. */
export function linkedPost(text: string): number | undefined {
  const id = POST_LINK.exec(text)?.[1];
  return id ? Number(id) : undefined;
}

const PIVOT =
  /\b(?:(after|later than)|before|prior to|ahead of|earlier than|pre(?:dates|cede[sd])|avant|antes|bevor|vor)\b/i;
const OF_COMMITTING = /commit|push|register|\b(?:wrote|written|added|landed|recorded|frozen?|pre(?:dates|cede[sd]))\b/i;

/** Reads "A was committed before B", "B was committed after A", and "Before B, I committed A". */
export function readOrder(text: string, located: readonly CitationMatch[]): Order | undefined {
  const pivot = located.length > 0 ? PIVOT.exec(text) : null;
  const end = pivot?.index === 0 ? text.indexOf(',') : text.length;
  if (!pivot || end === -1) return undefined;
  const offered = located.filter(({ citation }) => citation.certainty !== 'unlikely');
  const subject =
    pivot.index === 0 ? offered.find(({ start }) => start > end) : offered.findLast(({ start }) => start < pivot.index);
  const other = offered.find(({ start }) => start > pivot.index && start < end)?.citation;
  const main = pivot.index === 0 ? text.slice(end) : text.slice(0, pivot.index + pivot[0].length);
  if (
    !subject ||
    !OF_COMMITTING.test(main) ||
    /;|\b(?:but|because|so|which|not|never)\b|n't/.test(text.slice(subject.start, pivot.index))
  )
    return undefined;
  if (pivot[1]) return other && { earlier: other, later: subject.citation };
  const postId = linkedPost(text.slice(pivot.index, end));
  const later = postId === undefined ? other : { postId };
  return later && { earlier: subject.citation, later };
}
