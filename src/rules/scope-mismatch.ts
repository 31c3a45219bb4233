import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const scopeMismatch = reportRule({
  id: 'scope-mismatch',
  severity: 'error',
  summary: 'The change reaches further than the report says.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind }, fault) => !fault && kind === 'scope',
      () => ({ fix: 'Say what else changed, or take that out of the branch.' }),
    ),
});
