import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const countMismatch = reportRule({
  id: 'count-mismatch',
  severity: 'warning',
  summary: "A count of files, lines or new tests fits neither the claim's commits nor the branch.",
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      (_, fault) => fault === 'count',
      () => ({ fix: 'Count again, or leave the number out.' }),
    ),
});
