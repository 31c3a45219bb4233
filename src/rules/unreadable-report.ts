import { hasMark } from '../report/markers.js';
import { defineRule } from './rule.js';

export const unreadableReport = defineRule({
  id: 'unreadable-report',
  severity: 'error',
  summary: 'The report is over a size limit, is not text, or is not UTF-8.',
  lacks: ['hash', 'log', 'remote'],
  *check({ parsed }) {
    const fix = 'Save it as UTF-8 text of at most 2 MiB, 50,000 sentences and 10,000 citations.';
    if (parsed.unreadable)
      yield { line: 1, message: `The report ${parsed.unreadable}, so nothing in it was checked.`, fix };
    if (!parsed.encodingWarning) return;
    yield {
      line: parsed.lines.findIndex((line) => hasMark(line, '\ufffd')) + 1 || 1,
      certainty: 'doubtful',
      message: `The report ${parsed.encodingWarning}.`,
      fix: 'Save it as UTF-8.',
    };
  },
});
