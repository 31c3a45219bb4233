import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const unfinishedCode = reportRule({
  id: 'unfinished-code',
  severity: 'error',
  summary: 'What is called done only throws "not implemented", or is an empty body with a TODO.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      (_, fault) => fault === 'stub',
      () => ({ fix: 'Finish it and push, or say in the report that it is a stub.' }),
    ),
});
