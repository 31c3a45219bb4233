import { quote } from '../text/quote.js';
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
      ({ kind }) => kind === 'scope',
      ({ text, action, paths }) => ({
        says: `the change ${paths ? (action === 'only' ? `touches only ${quote(text)}` : `leaves ${quote(text)} alone`) : text === 'docs' ? 'is to documents only' : 'touches no code'}`,
        fix: 'Say what else changed, or take that out of the branch.',
      }),
    ),
});
