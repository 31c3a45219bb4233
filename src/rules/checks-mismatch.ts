import { groupBy, mapAll } from '../collections.js';
import { listed, quote } from '../text/quote.js';
import { reportRule } from './rule.js';
import { hash } from './support/phrases.js';

export const checksMismatch = reportRule({
  id: 'checks-mismatch',
  severity: 'warning',
  summary: 'The report says that tests pass, and a check failed on that commit.',
  contradicts: true,
  async check({ claims, locations, evidence, target }) {
    const tested = groupBy(
      claims.filter(({ claim }) => claim.saysTestsPass),
      ({ commits, backing }) => {
        const citation = backing === 'own' ? commits.at(-1) : evidence.tip;
        return citation && locations.get(citation)?.sha;
      },
    );
    return mapAll([...tested], async ([sha, [first]]) => {
      const failed = sha ? (await target.pull?.checks(sha))?.filter(({ state }) => state === 'failed') : [];
      if (!sha || !first || !failed?.length) return undefined;
      return {
        line: first.claim.line,
        claim: first.claim,
        message: `The report says that tests pass, but ${listed(failed.map(({ name }) => quote(name)))} failed on ${hash(sha)}.`,
        fix: 'Fix the failing check, or say which tests you ran and that it fails.',
      };
    });
  },
});
