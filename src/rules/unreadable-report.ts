import { reportRule } from './rule.js';

export const unreadableReport = reportRule({
  id: 'unreadable-report',
  severity: 'error',
  summary: 'The report is over a size limit, or is not text.',
  *check({ report }) {
    if (!report.unreadable) return;
    yield {
      line: 1,
      message: `The report ${report.unreadable}, so nothing in it was checked.`,
      fix: 'Save it as UTF-8 text of at most 2 MiB and 10,000 citations.',
    };
  },
});
