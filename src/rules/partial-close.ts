import { isWholeReport } from '../match/facts.js';
import { partlyClosed } from '../report/issues.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';

export const partialClose = defineRule({
  id: 'partial-close',
  severity: 'warning',
  summary: 'A closing keyword names an issue that the same text calls partly done.',
  needsLook: true,
  check: (report) =>
    (isWholeReport(report) ? partlyClosed(report.parsed, report.target.slugs) : []).map(
      ({ issue, line, sentence }) => ({
        line,
        message: `Merging will close issue ${quote(`#${issue}`)}, which the report calls partly done: ${quote(sentence)}.`,
        fix: `Write ${quote(`Part of #${issue}`)} instead of the closing keyword.`,
      }),
    ),
});
