import { listed, quote } from '../text/quote.js';
import { defineRule, type FalseReference } from './rule.js';

function lackOf({ kind, names }: FalseReference): string {
  const named = listed(names.map((name) => quote(name)));
  if (kind === 'approval') return `the pull request has no approving review${named && ` by ${named}`}`;
  return kind === 'filed' ? `the repository has no issue ${named}` : 'the description shows no such edit';
}

export const falseReference = defineRule({
  id: 'false-reference',
  severity: 'warning',
  summary: 'A post tells of an approval, a new issue or an edit of the description that the forge does not show.',
  needsLook: true,
  review: ({ references = [] }) =>
    references.map((each) => ({
      message: `${quote(each.text, 120)} is not borne out: ${lackOf(each)}.`,
      fix: 'Do it, or take the sentence out.',
      about: { label: 'Post', url: each.url },
    })),
});
