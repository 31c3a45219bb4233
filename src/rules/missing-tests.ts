import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const missingTests = reportRule({
  id: 'missing-tests',
  severity: 'error',
  summary: 'Tests are said to be added or updated, and the change has none that run.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind }, fault) => !fault && kind === 'tests',
      () => ({
        fix: 'The test files may be untracked. Commit and push them, or say that there are none.',
        commands: ['git status --short'],
      }),
    ),
});
