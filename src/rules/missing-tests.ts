import { mapAll } from '../collections.js';
import { absentTests } from '../match/tests.js';
import { listed, quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { resultsOf } from './support/claims.js';
import { contradictions } from './support/subjects.js';

const ADVICE = {
  fix: 'The test files may be untracked. Commit and push them, or say that there are none.',
  commands: ['git status --short'],
};

export const missingTests = defineRule({
  id: 'missing-tests',
  severity: 'error',
  summary: 'Tests are said to be added, updated or passed, and the branch has none such.',
  contradicts: true,
  async check(report) {
    const absent = await mapAll(resultsOf(report), async ({ claim, scope }) => {
      const names = listed((await absentTests(scope, report)).map((name) => quote(name)));
      if (!names) return undefined;
      const message = `The report says that ${names} passed, but the branch has no such test.`;
      // An honest author may have run a scratch test, or another repository's.
      return { line: claim.line, claim, message, ...ADVICE, certainty: 'doubtful' as const };
    });
    return [...(await contradictions(report, 'missing-tests', () => ADVICE)), ...absent];
  },
});
