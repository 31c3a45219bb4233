import { defined, filterAll, mapAll } from '../collections.js';
import { claimedCommits } from '../history/backing.js';
import { ownCommits } from '../history/branch.js';
import { onBranch, type ResolvedReport } from '../history/types.js';
import { LOG_COMMAND } from '../text/commands.js';
import { quote, shellWord } from '../text/quote.js';
import { defineRule, type Problem } from './rule.js';
import { causeOf, citationsIn, revertsOn } from './support/commits.js';
import { describeCommit, hash } from './support/phrases.js';
import { squashWithItsFiles } from './support/squash.js';
import { contradictions } from './support/subjects.js';

export const droppedCommit = defineRule({
  id: 'dropped-commit',
  severity: 'error',
  summary: 'A claimed commit was on the branch, and a rewrite or a revert removed its change.',
  contradicts: true,
  disproves: ['hash'],
  async check(report) {
    const undone = contradictions(report, 'dropped-commit', () => ({
      fix: 'Restore the work, or say that it was undone.',
    }));
    return (await Promise.all([forcedOut(report), reverted(report), undone])).flat().concat(unserved(report));
  },
});

function forcedOut(report: ResolvedReport): Promise<Problem[]> {
  const { target } = report;
  const dropped = citationsIn(report, 'dropped').filter(({ role }) => role === 'claim');
  return mapAll(dropped, async ({ citation, location: { sha } }): Promise<Problem> => {
    const place = { line: citation.line, citation, cause: causeOf(citation) };
    const was = `Commit ${await describeCommit(report, sha)} was on ${quote(target.branch)}`;
    const squash = await squashWithItsFiles(report, sha);
    if (squash)
      return {
        ...place,
        certainty: 'doubtful',
        message: `${was} before a force push. ${await describeCommit(report, squash)} now changes the same files, but not in the same way.`,
        fix: 'Make sure that the claim still holds, and cite the new commit in later reports.',
      };
    return {
      ...place,
      message: `${was}, but a force push removed it, and no commit there now has its change.`,
      fix: 'Put its change back on the branch and push, or take the claim out of the report.',
      commands: [`git fetch ${shellWord(target.remoteName)} ${sha}`, `git show --stat ${sha}`],
    };
  });
}

function unserved(report: ResolvedReport): Problem[] {
  return citationsIn(report, 'unserved')
    .filter(({ role }) => role === 'claim')
    .map(({ citation }) => ({
      line: citation.line,
      citation,
      certainty: 'doubtful',
      message: `Commit \`${citation.cited}\` was on ${quote(report.target.branch)} before a force push. The remote no longer serves it, so its change could not be compared.`,
      fix: 'Cite the commit that holds the work now.',
      commands: [LOG_COMMAND],
    }));
}

async function reverted(report: ResolvedReport): Promise<Problem[]> {
  const { repository, locations } = report;
  const claimed = claimedCommits(report.claims);
  const reverts = claimed.length > 0 ? await revertsOn(report) : undefined;
  if (!reverts?.size) return [];
  const revertOf = async (sha: string, formerly?: string): Promise<string | undefined> => {
    const names = [sha, formerly, (await repository.commit(sha))?.subject];
    const found = defined(names.map((name) => reverts.get(name ?? '')));
    return (await filterAll(found, (revert) => repository.reaches(revert, sha)))[0];
  };
  const reported = new Set(claimed.map((citation) => onBranch(locations.get(citation))));
  return mapAll(claimed, async (citation) => {
    const location = locations.get(citation);
    const sha = onBranch(location);
    // A revert of the base's work names what it reverts.
    const revert = sha && (await ownCommits(report)).has(sha) && (await revertOf(sha, location?.sha));
    if (!sha || !revert || reported.has(revert) || (await revertOf(revert))) return undefined;
    return {
      line: citation.line,
      citation,
      certainty: 'doubtful',
      message: `Commit ${await describeCommit(report, sha)} was later reverted by ${hash(revert)}.`,
      fix: 'Say in the report that the work was reverted.',
    };
  });
}
