import { quote } from '../text/quote.js';
import { reportRule } from './rule.js';
import { citationsIn } from './support/commits.js';
import { describeCommit } from './support/phrases.js';

export const rewrittenCommit = reportRule({
  id: 'rewritten-commit',
  severity: 'note',
  summary: 'A claimed commit was rebased, amended or squashed, and its change is on the branch.',
  *check(report) {
    for (const { citation, location, role } of citationsIn(report, 'rewritten')) {
      if (role !== 'claim') continue;
      yield {
        line: citation.line,
        citation,
        cause: 'rewritten',
        message: `Commit \`${citation.cited}\` was rewritten, and is on ${quote(report.facts.branch)} as ${describeCommit(report.facts, location.now)}.`,
        fix: 'Nothing needs mending. Cite the new hash in later reports.',
      };
    }
  },
});
