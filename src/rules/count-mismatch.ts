import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const countMismatch = reportRule({
  id: 'count-mismatch',
  severity: 'warning',
  summary: "A count of changed files or lines fits neither the claim's commits nor the branch.",
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind }) => kind === 'count',
      ({ text, amount }) => ({
        says: `the change has ${amount} ${text}`,
        fix: 'Count again, or leave the number out.',
      }),
    ),
});
