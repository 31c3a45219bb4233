import { listed } from '../text/quote.js';
import { defineRule } from './rule.js';
import { causeOf, citationsIn } from './support/commits.js';

export const ambiguousCommit = defineRule({
  id: 'ambiguous-commit',
  severity: 'error',
  summary: 'An abbreviated hash fits several commits.',
  disproves: ['hash', 'log'],
  *check(report) {
    for (const { citation, location, role } of citationsIn(report, 'ambiguous')) {
      const candidates = listed(location.candidates.map((sha) => `\`${sha.slice(0, 12)}\``));
      yield {
        line: citation.line,
        citation: role === 'evidence' ? undefined : citation,
        cause: causeOf(citation),
        certainty: role === 'mention' ? 'unlikely' : undefined,
        message: `\`${citation.cited}\` fits several commits on the remote: ${candidates}.`,
        fix: 'Cite more digits of the one that you mean.',
        commands: ['git log --oneline --abbrev=12 -5'],
      };
    }
  },
});
