import type { Order } from '../report/types.js';
import { type Case, onBranch } from '../resolve/types.js';
import { type Problem, reportRule } from './rule.js';
import { hash, NO_HISTORY } from './support/phrases.js';

type Violation = Pick<Problem, 'message' | 'atMost' | 'timeline'>;

export const orderViolation = reportRule({
  id: 'order-violation',
  severity: 'error',
  summary: 'The report says that one thing was committed before another, and the history shows otherwise.',
  *check(report) {
    for (const { claim } of report.claims) {
      const violation = claim.order && violationOf(claim.order, report);
      if (!violation) continue;
      yield {
        ...violation,
        line: claim.line,
        claim,
        fix: 'State the order that the remote shows. A commit date proves nothing, since its author chooses it.',
        commands: ['git log --oneline --graph -10'],
      };
    }
  },
});

function violationOf({ earlier, later }: Order, { facts, locations }: Case): Violation | undefined {
  const { history, timeline } = facts;
  const shaOf = (citation: Order['earlier']): string | undefined =>
    onBranch(locations.get(citation)) ? locations.get(citation)?.sha : undefined;
  const first = shaOf(earlier);
  if (!first) return undefined;
  const arrival = timeline?.arrivalOf(first, history);
  const pushed = { at: arrival?.from ?? 0, event: `${hash(first)} pushed` };

  if ('postId' in later) {
    const postedAt = facts.postTimes?.get(later.postId);
    if (postedAt === undefined || (arrival && arrival.by <= postedAt)) return undefined;
    if (!arrival || arrival.from <= postedAt)
      return {
        atMost: 'warning',
        message: `Whether ${hash(first)} was pushed before the linked comment could not be checked. ${NO_HISTORY}`,
      };
    return {
      message: `The report puts ${hash(first)} before the linked comment, but it was pushed after that comment appeared.`,
      timeline: [{ at: postedAt, event: 'comment posted' }, pushed],
    };
  }

  const second = shaOf(later);
  if (!second) return undefined;
  if (first === second)
    return { message: `The report puts ${hash(first)} before itself: both parts are in one commit.` };
  const claimed = `The report puts ${hash(first)} before ${hash(second)}`;
  if (history.reaches(first, second)) return { message: `${claimed}, but it was committed on top of that commit.` };
  const other = timeline?.arrivalOf(second, history);
  if (history.reaches(second, first) || !arrival || !other || arrival.from <= other.by) return undefined;
  return {
    message: `${claimed}, but it was pushed later.`,
    timeline: [{ at: other.by, event: `${hash(second)} pushed` }, pushed],
  };
}
