import { shellWord } from '../text/quote.js';
import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const missingFile = reportRule({
  id: 'missing-file',
  severity: 'error',
  summary: 'A path said to be added or changed is not touched on the branch.',
  contradicts: true,
  hidesLine: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind, action }, fault) => !fault && kind === 'path' && action !== 'removed',
      ({ text }) => ({
        fix: 'The file may be untracked or ignored. Commit and push it, or correct the path.',
        commands: [`git status --short --ignored -- ${shellWord(text)}`],
      }),
    ),
});
