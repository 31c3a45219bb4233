import { mapAll } from '../collections.js';
import { onBranch, type ResolvedReport } from '../history/types.js';
import type { Order } from '../report/types.js';
import { defineRule, type Problem } from './rule.js';
import { hash, NO_HISTORY } from './support/phrases.js';

type Violation = Pick<Problem, 'message' | 'certainty' | 'timeline'>;

export const orderViolation = defineRule({
  id: 'order-violation',
  severity: 'error',
  summary: 'The report says that one thing was committed before another, and the history shows otherwise.',
  contradicts: true,
  check(report) {
    const ordered = report.claims.filter(({ claim }) => claim.order);
    return mapAll(ordered, async ({ claim }) => {
      const violation = claim.order && (await violationOf(claim.order, report));
      return (
        violation && {
          ...violation,
          line: claim.line,
          claim,
          fix: 'State the order that the remote shows. A commit date proves nothing, since its author chooses it.',
          commands: ['git log --oneline --graph -10'],
        }
      );
    });
  },
});

async function violationOf({ earlier, later }: Order, report: ResolvedReport): Promise<Violation | undefined> {
  const { repository, locations, target } = report;
  const { timeline } = target;
  const shaOf = (citation: Order['earlier']): string | undefined =>
    onBranch(locations.get(citation)) ? locations.get(citation)?.sha : undefined;
  const first = shaOf(earlier);
  if (!first) return undefined;
  const arrival = await timeline?.arrivalOf(first, repository);
  const pushed = { at: arrival?.from ?? 0, event: `${hash(first)} pushed` };

  if ('postId' in later) {
    const postedAt = target.pull?.postedAt(later.postId);
    if (postedAt === undefined || (arrival && arrival.by <= postedAt)) return undefined;
    if (!arrival || arrival.from <= postedAt)
      return {
        certainty: 'doubtful',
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
  if (await repository.reaches(first, second))
    return { message: `${claimed}, but it was committed on top of that commit.` };
  const other = await timeline?.arrivalOf(second, repository);
  if ((await repository.reaches(second, first)) || !arrival || !other || arrival.from <= other.by) return undefined;
  return {
    message: `${claimed}, but it was pushed later.`,
    timeline: [{ at: other.by, event: `${hash(second)} pushed` }, pushed],
  };
}
