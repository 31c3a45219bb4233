import { reportRule } from './rule.js';
import { contradictions } from './support/subjects.js';

export const falseMerge = reportRule({
  id: 'false-merge',
  severity: 'error',
  summary:
    'The base is said to be merged in and was not, or conflicts are said to be resolved and their markers are committed.',
  contradicts: true,
  check: (report) =>
    contradictions(
      report,
      ({ kind }) => kind === 'merge',
      ({ action }) =>
        action === 'present'
          ? { fix: 'Say that it is still open, or name the pull request that was merged.' }
          : action === 'removed'
            ? { fix: 'Resolve each marked conflict, then commit and push.' }
            : {
                fix: 'Copying its changes is no merge. Fetch the base, merge it with git and push, or correct the report.',
                commands: ['git log --oneline --graph -10'],
              },
    ),
});
