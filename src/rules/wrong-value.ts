import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const wrongValue = reportRule({
  id: 'wrong-value',
  severity: 'error',
  summary: 'The change gives a name or a package another value than the report says.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      (_, fault) => fault === 'value',
      () => ({ fix: 'Set the value that the report gives and push it, or correct the report.' }),
    ),
});
