import { mapAll } from '../collections.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { citationsIn } from './support/commits.js';
import { describeCommit } from './support/phrases.js';

export const rewrittenCommit = defineRule({
  id: 'rewritten-commit',
  severity: 'note',
  summary: 'A claimed commit was rebased, amended or squashed, and its change is on the branch.',
  check(report) {
    const rewritten = citationsIn(report, 'rewritten').filter(({ role }) => role === 'claim');
    return mapAll(rewritten, async ({ citation, location }) => ({
      line: citation.line,
      citation,
      cause: 'rewritten',
      message: `Commit \`${citation.cited}\` was rewritten, and is on ${quote(report.target.branch)} as ${await describeCommit(report, location.now)}.`,
      fix: 'Nothing needs fixing. Cite the new hash in later reports.',
    }));
  },
});
