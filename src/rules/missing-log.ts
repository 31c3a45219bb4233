import { LOG_COMMAND } from '../text/commands.js';
import { defineRule } from './rule.js';
import { certaintyOfClaims, firstClaimLine } from './support/claims.js';

export const missingLog = defineRule({
  id: 'missing-log',
  severity: 'error',
  summary: 'A report with claims has no pasted git log.',
  lacks: ['log'],
  fixedBy: 'any-proof',
  hidesLine: true,
  *check(report) {
    const line = firstClaimLine(report);
    if (line === undefined || report.policy.isProofSupplied || report.evidence.logs.length > 0) return;
    yield {
      line,
      cause: 'no evidence',
      certainty: certaintyOfClaims(report),
      message: 'The report has no pasted `git log`.',
      fix: 'Paste the command and its output, unedited, in a code fence.',
      commands: [LOG_COMMAND],
    };
  },
});
