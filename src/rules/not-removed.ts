import { reportRule } from './rule.js';
import { contradictions, saidOf } from './support/subjects.js';

export const notRemoved = reportRule({
  id: 'not-removed',
  severity: 'error',
  summary: 'A path said to be deleted still exists, or a name said to be removed or renamed is on no removed line.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind, action }) => (kind === 'path' || kind === 'name') && action === 'removed',
      (subject) => ({
        says: saidOf(subject),
        fix: 'Commit and push the removal, or correct the report.',
        commands: ['git status --short'],
      }),
    ),
});
