import { quote } from '../text/quote.js';
import { reportRule } from './rule.js';
import { citationsIn } from './support/commits.js';
import { describeCommit } from './support/phrases.js';

export const recycledCommit = reportRule({
  id: 'recycled-commit',
  severity: 'warning',
  summary: 'A description or comment claims a commit that the base already had.',
  *check(report) {
    const { facts, baseThen, moment } = report;
    if (moment.kind !== 'posted' || !baseThen || !facts.base) return;
    for (const { citation, location, role } of citationsIn(report, 'on-branch')) {
      if (role !== 'claim' || citation.startsRange || !facts.history.reaches(baseThen, location.sha)) continue;
      yield {
        line: citation.line,
        citation,
        message: `Commit ${describeCommit(facts, location.sha)} was already on ${quote(facts.base.name)}, so it is not this pull request's work.`,
        fix: 'Cite a commit of this branch, or say that the work was there before.',
      };
    }
  },
});
