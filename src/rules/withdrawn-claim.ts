import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';

export const withdrawnClaim = defineRule({
  id: 'withdrawn-claim',
  severity: 'note',
  summary: 'A claim was rejected as false, and then taken out with no new commit.',
  part: 'withdrawn',
  review: ({ withdrawn = [] }) =>
    withdrawn.map(({ text, rule }) => ({
      message: `${quote(text, 120)} was rejected for ${quote(rule)}, and then taken out with no new commit.`,
      fix: 'Make sure that this work is not needed.',
    })),
});
