import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const notRemoved = reportRule({
  id: 'not-removed',
  severity: 'error',
  summary: 'A path or a name said to be removed or renamed is still there.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind, action }, fault) => !fault && (kind === 'path' || kind === 'name') && action === 'removed',
      () => ({ fix: 'Commit and push the removal, or correct the report.', commands: ['git status --short'] }),
    ),
});
