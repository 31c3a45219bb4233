import { pullRule } from './rule.js';
import { omissionProblem } from './support/omissions.js';

export const unmentionedChange = pullRule({
  id: 'unmentioned-change',
  severity: 'warning',
  summary: 'The change touches a workflow, adds a dependency or alters a schema, and no report says so.',
  listsOmissions: true,
  review: ({ omissions = [] }) =>
    omissions
      .filter(({ kind, isRequired }) => kind !== 'tests' || isRequired)
      .map((omission) => ({
        ...omissionProblem(omission),
        fix: 'Say in the report what changed there and why, or take it out of the branch.',
        isRequired: omission.isRequired,
        certainty: omission.kind === 'other' ? 'unlikely' : 'sure',
      })),
});
