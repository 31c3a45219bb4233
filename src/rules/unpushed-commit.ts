import { evidenceCommands, pushCommands } from '../text/commands.js';
import { defineRule } from './rule.js';
import { causeOf, citationsIn } from './support/commits.js';

export const unpushedCommit = defineRule({
  id: 'unpushed-commit',
  severity: 'error',
  summary: 'A cited commit is in the checkout but not on the remote.',
  contradicts: true,
  disproves: ['hash', 'log'],
  *check(report) {
    for (const { citation, role } of citationsIn(report, 'local-only')) {
      yield {
        line: citation.line,
        citation: role === 'evidence' ? undefined : citation,
        cause: causeOf(citation),
        certainty: role === 'mention' ? 'unlikely' : undefined,
        message: `Commit \`${citation.cited}\` is in this checkout, but was not found on the remote.`,
        fix: `${report.target.isDefaultBranch ? 'Move it to a branch and push that' : 'Push it'}, then paste fresh evidence. If it was amended or rebased since, cite the new hash.`,
        commands: [...pushCommands(report.target), ...evidenceCommands(report.target)],
      };
    }
  },
});
