import { count } from '../text/quote.js';
import { reportRule } from './rule.js';
import { workAmong } from './support/commits.js';
import { describeCommits, evidenceCommands } from './support/phrases.js';

export const staleHandoff = reportRule({
  id: 'stale-handoff',
  severity: 'warning',
  summary: 'Work was committed after the handoff.',
  *check({ moment, facts, claims, testimony }) {
    if (moment.kind !== 'committed' || !facts.head || claims.length === 0) return;
    const later = workAmong(facts, facts.history.between([moment.commit], facts.head));
    if (later.length === 0) return;
    yield {
      line: testimony.tip?.line ?? 1,
      message: `The branch has ${count(later.length, 'commit')} of work since this handoff: ${describeCommits(facts, later)}.`,
      fix: 'Write the handoff again with fresh evidence, as `pushproof handoff` does, and commit it last.',
      commands: evidenceCommands(facts),
    };
  },
});
