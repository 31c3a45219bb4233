import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const ciNotGreen = reportRule({
  id: 'ci-not-green',
  severity: 'error',
  summary: 'CI, or a check by its name, is said to have passed, and it had not.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind }) => kind === 'ci',
      () => ({
        fix: 'Wait for the checks and fix those that fail, or say how they stand.',
      }),
    ),
});
