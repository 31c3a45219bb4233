import { recogniseFormat } from '../report/handoff/format.js';
import { defineRule } from './rule.js';

export const handoffIncomplete = defineRule({
  id: 'handoff-incomplete',
  severity: 'warning',
  summary: "A part of the handoff's format is missing.",
  hidesLine: true,
  *check({ handoff, source }) {
    const found = handoff && recogniseFormat(handoff, source.path ?? '');
    if (!found || found.missing.length === 0) return;
    yield {
      line: 1,
      message: `The handoff is in the ${found.name} format, but lacks: ${found.missing.join(', ')}.`,
      fix: 'Add what is missing. "None" is an answer, and silence is not.',
    };
  },
});
