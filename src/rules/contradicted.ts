import type { MatchRule } from '../match/types.js';
import type { Subject } from '../report/types.js';
import { shellWord } from '../text/quote.js';
import type { Rule } from './rule.js';
import { type Advice, contradictions } from './support/subjects.js';

// The rules that only report what the matcher found.
const STATUS = ['git status --short'];

const rule = <const Id extends MatchRule>(
  id: Id,
  summary: string,
  advice: string | ((subject: Subject) => Advice),
  more?: Partial<Rule<Id>>,
): Rule<Id> => ({
  id,
  severity: 'error',
  summary,
  contradicts: true,
  check: (report) => contradictions(report, id, typeof advice === 'string' ? () => ({ fix: advice }) : advice),
  ...more,
});

export const CONTRADICTED = [
  rule(
    'missing-file',
    'A path said to be added or changed is not touched on the branch.',
    ({ text }) => ({
      fix: 'The file may be untracked or ignored. Commit and push it, or correct the path.',
      commands: [`git status --short --ignored -- ${shellWord(text)}`],
    }),
    { hidesLine: true },
  ),
  rule(
    'wrong-value',
    'The change gives a name or a package another value than the report says.',
    'Set the value that the report gives and push it, or correct the report.',
  ),
  rule(
    'unfinished-code',
    'What is called done only throws "not implemented", or is an empty body with a TODO.',
    'Finish it and push, or say in the report that it is a stub.',
  ),
  rule('not-removed', 'A path or a name said to be removed or renamed is still there.', () => ({
    fix: 'Commit and push the removal, or correct the report.',
    commands: STATUS,
  })),
  rule(
    'scope-mismatch',
    'The change reaches further than the report says.',
    'Say what else changed, or take that out of the branch.',
  ),
  rule(
    'outdated-report',
    "A description's claim was true when it was written, and the head contradicts it.",
    'Edit the description, so that it tells of what would be merged.',
  ),
  rule(
    'false-merge',
    'The base is said to be merged in and was not, or conflicts are said to be resolved and their markers are committed.',
    ({ action }) => {
      if (action === 'present') return { fix: 'Say that it is still open, or name the pull request that was merged.' };
      if (action === 'removed') return { fix: 'Resolve each marked conflict, then commit and push.' };
      return {
        fix: 'Copying its changes is no merge. Fetch the base, merge it with git and push, or correct the report.',
        commands: ['git log --oneline --graph -10'],
      };
    },
  ),
  rule(
    'ci-not-green',
    'CI, or a check by its name, is said to have passed, and it had not.',
    'Wait for the checks and fix those that fail, or say how they stand.',
  ),
  rule(
    'count-mismatch',
    "A count of files, lines or new tests fits neither the claim's commits nor the branch.",
    'Count again, or leave the number out.',
    { severity: 'warning' },
  ),
] as const;
