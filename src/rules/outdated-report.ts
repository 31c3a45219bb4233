import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const outdatedReport = reportRule({
  id: 'outdated-report',
  severity: 'error',
  summary: "A description's claim was true when it was written, and the head contradicts it.",
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      (_, fault) => fault === 'outdated',
      () => ({ fix: 'Edit the description, so that it tells of what would be merged.' }),
    ),
});
