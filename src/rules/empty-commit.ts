import { onBranch } from '../resolve/types.js';
import { reportRule } from './rule.js';
import { describeCommits, pushCommand } from './support/phrases.js';

export const emptyCommit = reportRule({
  id: 'empty-commit',
  severity: 'error',
  summary: "All of a claim's commits change nothing.",
  *check({ claims, facts, locations }) {
    const isEmpty = (sha: string | undefined): sha is string => {
      const [parent] = sha ? facts.history.parentsOf(sha) : [];
      const tree = facts.commits.get(sha ?? '')?.tree;
      return parent !== undefined && tree !== undefined && tree === facts.commits.get(parent)?.tree;
    };
    const callsOneEmpty = claims.some(({ claim }) => claim.saysEmpty);
    for (const { claim, commits } of claims) {
      if (claim.kind === 'absence' || claim.kind === 'tests' || claim.saysEmpty || commits.length === 0) continue;
      // "Commit: a1b2c3d" adds nothing to the claim that calls it empty, and a range holds commits that it does not name.
      if ((claim.kind !== 'work' && callsOneEmpty) || commits.some(({ startsRange }) => startsRange)) continue;
      if (!commits.every((citation) => isEmpty(onBranch(locations.get(citation))))) continue;
      const shas = [...new Set(commits.flatMap((citation) => onBranch(locations.get(citation)) ?? []))];
      yield {
        line: claim.line,
        claim,
        message: `The claim rests on ${describeCommits(facts, shas)}, which changes no file.`,
        fix: 'The work may never have been staged. Commit and push it, and cite that commit. If the commit is meant to be empty, call it empty.',
        commands: ['git status --short', `git show --stat ${shas[0]}`, pushCommand(facts)],
      };
    }
  },
});
