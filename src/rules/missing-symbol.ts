import type { ResolvedReport } from '../history/types.js';
import { fitOf } from '../match/whole.js';
import { listed, quote } from '../text/quote.js';
import { defineRule, type Problem } from './rule.js';
import { contradictions } from './support/subjects.js';

const ADVICE = {
  fix: 'Commit and push the work, or correct the report. Write each name as the code has it.',
  commands: ['git status --short'],
};

export const missingSymbol = defineRule({
  id: 'missing-symbol',
  severity: 'error',
  summary: 'A name or version said to be added, changed, used or already there is not in the code concerned.',
  contradicts: true,
  async check(report) {
    const problems = await contradictions(report, 'missing-symbol', () => ADVICE);
    return problems.some(({ certainty }) => certainty === 'sure')
      ? problems
      : [...problems, await shortfall(report, problems)];
  },
});

/** Warns if the report's names, taken together, suggest missing work. Any one alone may be background. */
async function shortfall(report: ResolvedReport, found: readonly Problem[]): Promise<Problem | undefined> {
  const fit = await fitOf(report);
  const lacking = fit?.lacking?.filter(({ claim }) => !found.some((problem) => problem.claim === claim)) ?? [];
  const [first] = lacking;
  if (!first || fit?.unrelated === 'likely') return undefined;
  return {
    line: first.line,
    claim: first.claim,
    message: `The branch seems to lack a part of the work: the report speaks of ${listed(lacking.map(({ text }) => quote(text)))}, which the changed source code does not have.`,
    ...ADVICE,
    certainty: 'doubtful',
  };
}
