import { quote } from '../text/quote.js';
import { reportRule } from './rule.js';
import { contradictions, saidOf } from './support/subjects.js';

export const missingSymbol = reportRule({
  id: 'missing-symbol',
  severity: 'error',
  summary: 'A name or version said to be added, changed or already there is in none of the files concerned.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind, action }) => (kind === 'name' || kind === 'version') && action !== 'removed',
      (subject) => ({
        says: subject.kind === 'version' ? `the version is now ${quote(subject.text)}` : saidOf(subject),
        fix: 'Commit and push the work, or correct the report. Write each name as the code has it.',
        commands: ['git status --short'],
      }),
    ),
});
