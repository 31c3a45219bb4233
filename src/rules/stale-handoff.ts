import { evidenceCommands } from '../text/commands.js';
import { count } from '../text/quote.js';
import { defineRule } from './rule.js';
import { workAmong } from './support/commits.js';
import { describeCommits } from './support/phrases.js';

export const staleHandoff = defineRule({
  id: 'stale-handoff',
  severity: 'warning',
  summary: 'Work was committed after the handoff.',
  async check(report) {
    const { written, target, repository, claims, evidence } = report;
    if (written.kind !== 'committed' || !target.head || claims.length === 0) return [];
    const later = await workAmong(report, await repository.between([written.commit], target.head));
    if (later.length === 0) return [];
    return [
      {
        line: evidence.tip?.line ?? 1,
        message: `The branch has ${count(later.length, 'commit')} of work since this handoff: ${await describeCommits(report, later)}.`,
        fix: 'Write the handoff again with fresh evidence, as `pushproof handoff` does, and commit it last.',
        commands: evidenceCommands(target),
      },
    ];
  },
});
