import { groupBy, mapAll } from '../collections.js';
import { checksFor, jobsThatRun } from '../match/ci.js';
import type { Subject } from '../report/types.js';
import { excerpt, listed, quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { hash } from './support/phrases.js';

const MAX_CLAIMS = 1000;
/** That is `ci-not-green`'s to judge. */
const isAboutCi = ({ kind, certainty }: Subject): boolean => kind === 'ci' && certainty === 'sure';

export const checksMismatch = defineRule({
  id: 'checks-mismatch',
  severity: 'warning',
  summary: 'The report says that tests pass, and a job that runs them failed on that commit.',
  contradicts: true,
  async check(report) {
    const found = await mapAll(
      report.claims
        .filter(({ claim }) => claim.says.has('passes') && !claim.says.has('fails') && !claim.subjects.some(isAboutCi))
        .slice(0, MAX_CLAIMS),
      async (backed) => {
        const { sha, checks = [] } = (await checksFor(backed, report)) ?? {};
        const failed = jobsThatRun(excerpt(backed.claim.text, 1000), checks).filter(
          ({ state }) => state === 'failed' || state === 'cancelled',
        );
        if (!sha || failed.length === 0) return undefined;
        return {
          line: backed.claim.line,
          claim: backed.claim,
          message: `The report says that tests pass, but ${listed(failed.map(({ name }) => quote(name)))} did not pass on ${hash(sha)}.`,
          fix: 'Fix the failing check, or say which tests you ran and that it fails.',
        };
      },
    );
    return [...groupBy(found, ({ message }) => message).values()].map(([first]) => first);
  },
});
