import { reportRule } from './rule.js';
import { firstClaimLine, LOG_COMMAND } from './support/phrases.js';

export const missingLog = reportRule({
  id: 'missing-log',
  severity: 'error',
  summary: 'A report with claims has no pasted git log.',
  *check(report) {
    const line = firstClaimLine(report);
    if (line === undefined || report.testimony.logs.length > 0) return;
    yield {
      line,
      cause: 'no evidence',
      message: 'The report has no pasted `git log`.',
      fix: 'Paste the command and its output, unedited, in a code fence.',
      commands: [LOG_COMMAND],
    };
  },
});
