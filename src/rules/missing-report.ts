import { defineRule } from './rule.js';

export const missingReport = defineRule({
  id: 'missing-report',
  severity: 'error',
  summary: "An agent's pull request has no report, or a rejected report was deleted.",
  demandsReport: 'A report is missing',
  *review({ owesReport }) {
    if (!owesReport) return;
    yield {
      message:
        owesReport.reason === 'agent'
          ? 'An agent opened this pull request, and it has no report of finished work.'
          : `A rejected report (${owesReport.name}) has been deleted or stripped of its claims, and no report stands in its place.`,
      fix: 'Post a status report with the three proofs, or mark the pull request as a draft until the work is done.',
    };
  },
});
