import { defineRule } from './rule.js';
import { omissionProblem, saysTestsPass } from './support/omissions.js';

export const weakenedTests = defineRule({
  id: 'weakened-tests',
  severity: 'warning',
  summary: 'The change deletes, skips or weakens existing tests, and no report says so.',
  listsOmissions: true,
  review({ omissions = [], reports }) {
    const isSaidToPass = reports.some(saysTestsPass);
    return omissions
      .filter(({ kind, isRequired }) => kind === 'tests' && !isRequired)
      .map((omission) => {
        const blocksByDefault = isSaidToPass && omission.how === 'skipped' && !omission.mayBeMentioned;
        const { message, place } = omissionProblem(omission);
        return {
          message: blocksByDefault ? `${message} The report says that tests pass, and does not mention this.` : message,
          fix: 'Restore the tests, or say in the report what was done to them and why.',
          place,
          blocksByDefault,
        };
      });
  },
});
