import type { Citation } from '../report/types.js';
import { isSameCommit } from '../resolve/testimony.js';
import type { Case } from '../resolve/types.js';
import { reportRule } from './rule.js';
import { causeOf, citationsIn } from './support/commits.js';
import { describeCommit, LOG_COMMAND, pushCommand } from './support/phrases.js';

export const unknownCommit = reportRule({
  id: 'unknown-commit',
  severity: 'error',
  summary: 'A cited commit is not found on the remote.',
  *check(report) {
    for (const [at, { citation, role }] of citationsIn(report, 'unknown').entries()) {
      yield {
        line: citation.line,
        citation: role === 'evidence' ? undefined : citation,
        cause: causeOf(citation),
        atMost: role === 'mention' ? 'note' : undefined,
        message: `Commit \`${citation.cited}\` was not found on the remote: no branch, tag or pull request has it.${at < 20 ? suggestion(report, citation) : ''}`,
        fix: 'If the commit is only in your checkout, push it. Otherwise cite the hash that the log shows, or remove the claim.',
        commands: [pushCommand(report.facts), LOG_COMMAND],
      };
    }
  },
});

/** A commit with the subject that the report's log gives, or with the same first digits. */
function suggestion({ facts, testimony }: Case, citation: Citation): string {
  const logged = testimony.logs.flatMap((log) => log.entries).find(({ commit }) => isSameCommit(commit, citation));
  const commits = [...facts.commits.values()];
  const namesake = logged && commits.find(({ subject }) => subject === logged.text);
  const near = commits.find(({ sha }) => sha.startsWith(citation.cited.slice(0, 6).toLowerCase()));
  if (near) return ` It begins like ${describeCommit(facts, near.sha)}, but every digit must match.`;
  return namesake ? ` The remote has that subject on ${describeCommit(facts, namesake.sha)}.` : '';
}
