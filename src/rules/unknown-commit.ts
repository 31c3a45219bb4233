import { defined, mapAll } from '../collections.js';
import { claimedCommits } from '../history/backing.js';
import { ownCommits } from '../history/branch.js';
import { isSameCommit } from '../history/evidence.js';
import { isPossibleCommit } from '../history/locate.js';
import { onBranch, type ResolvedReport } from '../history/types.js';
import type { Certainty, Citation } from '../report/types.js';
import { LOG_COMMAND, pushCommands } from '../text/commands.js';
import { defineRule } from './rule.js';
import { type Cited, causeOf, citationsIn } from './support/commits.js';
import { describeCommit } from './support/phrases.js';

const MAX_SUGGESTIONS = 20;

export const unknownCommit = defineRule({
  id: 'unknown-commit',
  severity: 'error',
  summary: 'A cited commit is not found on the remote.',
  contradicts: true,
  disproves: ['hash', 'log'],
  check(report) {
    // A handoff is full of other ids: of jobs, rows and deployments.
    const plain = report.claims.filter(
      ({ claim }) => !report.handoff || claim.certainty === 'sure' || claim.scopes[0]?.length === 0,
    );
    const vouched = new Set(claimedCommits(plain));
    const certaintyOf = (citation: Citation, role: Cited<'unknown'>['role']): Certainty => {
      if (role === 'mention') return isPossibleCommit(citation, report.target) ? 'doubtful' : 'unlikely';
      return role === 'evidence' || vouched.has(citation) ? 'sure' : 'doubtful';
    };
    return mapAll(citationsIn(report, 'unknown'), async ({ citation, role }, at) => ({
      line: citation.line,
      citation: role === 'evidence' ? undefined : citation,
      cause: causeOf(citation),
      certainty: certaintyOf(citation, role),
      message: `Commit \`${citation.cited}\` was not found on the remote: no branch, tag or pull request has it.${at < MAX_SUGGESTIONS ? await suggestion(report, citation) : ''}`,
      fix: 'If the commit is only in your checkout, push it. Otherwise cite the hash that the log shows, or remove the claim.',
      commands: [...pushCommands(report.target), LOG_COMMAND],
    }));
  },
});

/** A commit with the subject that the report's log gives, or with the same first digits. */
async function suggestion(report: ResolvedReport, citation: Citation): Promise<string> {
  const { repository, evidence, locations } = report;
  const logged = evidence.logs.flatMap((log) => log.entries).find(({ commit }) => isSameCommit(commit, citation));
  const known = [...(await ownCommits(report)), ...defined([...locations.values()].map(onBranch))];
  const near = known.find((sha) => sha.startsWith(citation.cited.slice(0, 6).toLowerCase()));
  if (near) return ` It begins like ${await describeCommit(report, near)}, but every digit must match.`;
  const commits = logged ? await mapAll(known, (sha) => repository.commit(sha)) : [];
  const namesake = commits.find(({ subject }) => subject === logged?.text);
  return namesake ? ` The remote has that subject on ${await describeCommit(report, namesake.sha)}.` : '';
}
