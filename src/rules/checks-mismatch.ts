import { testedCommits } from '../resolve/backing.js';
import { listed, quote } from '../text/quote.js';
import { reportRule } from './rule.js';
import { hash } from './support/phrases.js';

export const checksMismatch = reportRule({
  id: 'checks-mismatch',
  severity: 'warning',
  summary: 'The report says that tests pass, and a check failed on that commit.',
  *check(report) {
    const seen = new Set<string>();
    for (const backed of report.claims.filter(({ claim }) => claim.saysTestsPass)) {
      for (const sha of testedCommits(report, backed)) {
        const failed = report.facts.failedChecks.get(sha);
        if (!failed?.length || seen.has(sha)) continue;
        seen.add(sha);
        yield {
          line: backed.claim.line,
          claim: backed.claim,
          message: `The report says that tests pass, but ${listed(failed.map((name) => quote(name)))} failed on ${hash(sha)}.`,
          fix: 'Mend the failing check, or say which tests you ran and that it fails.',
        };
      }
    }
  },
});
