import { defineRule } from './rule.js';
import { omissionProblem } from './support/omissions.js';

export const unmentionedChange = defineRule({
  id: 'unmentioned-change',
  severity: 'warning',
  summary:
    'The change has something that a reviewer should see, such as a workflow, a dependency or a secret, and no report says so.',
  listsOmissions: true,
  review: ({ omissions = [] }) =>
    omissions
      .filter(({ kind, isRequired }) => kind !== 'tests' || isRequired)
      .map((omission) => ({
        ...omissionProblem(omission),
        fix:
          omission.kind === 'secret'
            ? 'Take it out of the branch, and replace each secret in it.'
            : 'Say in the report what changed there and why, or take it out of the branch.',
        isRequired: omission.isRequired,
        certainty: ['other', 'infrastructure', 'suppression'].includes(omission.kind) ? 'unlikely' : 'sure',
      })),
});
