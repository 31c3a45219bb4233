import { measureHandoff } from '../report/handoff/format.js';
import { defineRule } from './rule.js';

export const handoffTooLong = defineRule({
  id: 'handoff-too-long',
  severity: 'warning',
  summary: 'A handoff is over 50 lines, or a BRIEF over 400 tokens, not counting its evidence.',
  hidesLine: true,
  *check({ handoff, source }) {
    if (!handoff) return;
    const { size, budget, unit } = measureHandoff(handoff, source.path ?? '');
    if (size <= budget) return;
    yield {
      line: 1,
      message: `The handoff has ${size} ${unit} besides its evidence, and the budget is ${budget}.`,
      fix: 'Keep what the next session needs, and leave the history to git. `pushproof handoff` writes one that fits.',
    };
  },
});
