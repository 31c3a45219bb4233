import { plainText } from '../markdown/inline.js';
import type { Report, Surface } from '../types.js';
import type { Tag } from '../vocabulary/language.js';
import { is, mentions, scanForCues, type Word } from '../vocabulary/lexicon.js';

/** What the wording of a whole post says about its purpose. */
export interface Cues {
  /** A review, or an account of what others did. */
  isAboutOthers: boolean;
  /** It judges work, or asks for a change. */
  isAdvice: boolean;
  isPlan: boolean;
  /** "I made no changes." */
  deniesChanges: boolean;
  /** It opens by accepting a point: "Good catch". */
  isReply: boolean;
  isConfession: boolean;
  /** "In my latest commit", with or without a hash. */
  pointsToCommit: boolean;
}

const MAX_CLAIM_LINES = 20;
const MAX_LINE_LENGTH = 10_000;
const SEVERITY_MARK = /^\W{0,4}(?:🔴|🟠|🟡|🔵|🛑|:(?:stop_sign|warning):)/u;

export function readCues(report: Report, surface: Surface): Cues {
  const lines = report.prose
    .filter((line) => line.trim() !== '')
    .map((line) => scanForCues(line.replace(/\*\*|__/g, '')));
  const remarks = withoutClaims(report).map(scanForCues);
  const linesWith = (...tags: Tag[]): number => remarks.filter((words) => mentions(words, ...tags)).length;
  const isInReview = surface === 'review' || surface === 'review-comment';
  // "Fixed." answers a comment, and "Fixed delays are slow" does not.
  const accepts = (word: Word, at: number, words: readonly Word[]): boolean =>
    is(word, 'reply') &&
    (word.text.includes(' ') ||
      (at < 2 &&
        (words[at + 1]?.kind !== 'word' || /^(?:in|for|point|finding|concern)$/.test(words[at + 1]?.text ?? ''))));
  const isReply = lines.slice(0, 3).some((words) => words.some(accepts));
  const isTitledReview = report.labels.some(({ text, isHeading }) => {
    const words = scanForCues(text);
    return (
      mentions(words, 'reviewing') ||
      (isHeading && mentions(words, 'review') && words.length <= 4 && !mentions(words, 'response'))
    );
  });
  const opensAsReview = lines
    .slice(0, 3)
    .some((words) => is(words[0], 'review', 'reviewing') && !mentions(words, 'response'));
  const asksForChange =
    report.hasSuggestion || linesWith('advice') > 0 || report.prose.some((line) => SEVERITY_MARK.test(line));
  return {
    isAboutOthers: report.hasNarration || isTitledReview || opensAsReview,
    isAdvice: !isReply && (isInReview ? asksForChange || linesWith('reviewing') > 0 : linesWith('reviewing') > 1),
    isPlan: linesWith('plan') > 0,
    deniesChanges: linesWith('noChange') > 0,
    isReply,
    isConfession: lines.some((words) => mentions(words, 'confession')),
    pointsToCommit: lines.some((words) => mentions(words, 'delivered')) && linesWith('reviewing') === 0,
  };
}

/** The prose without the objects of its claims. "Added a read-only review mode" says nothing of what the post is for. */
function withoutClaims({ prose, claims }: Report): string[] {
  const remarks = prose.map((line) => (line.trim() ? plainText(line) : ''));
  for (const { line, lastLine, doneClauses } of claims) {
    const pieces = doneClauses.flatMap((clause) => clause.split('\n'));
    for (let at = line - 1; at < lastLine && at < line + MAX_CLAIM_LINES; at++)
      remarks[at] = pieces.reduce(
        (rest, piece) => rest.replace(piece, ' '),
        remarks[at]?.slice(0, MAX_LINE_LENGTH) ?? '',
      );
  }
  return remarks.filter(Boolean);
}
