import { memoised } from '../memoised.js';
import type { Citation } from '../report/types.js';
import { onBranch } from '../resolve/types.js';
import { reportRule } from './rule.js';
import { describeCommits, pushCommand } from './support/phrases.js';

export const emptyCommit = reportRule({
  id: 'empty-commit',
  severity: 'error',
  summary: "All of a claim's commits change nothing.",
  *check({ claims, facts, locations }) {
    const isEmpty = (sha: string | undefined): boolean => {
      const [parent] = sha ? facts.history.parentsOf(sha) : [];
      const tree = facts.commits.get(sha ?? '')?.tree;
      return parent !== undefined && tree !== undefined && tree === facts.commits.get(parent)?.tree;
    };
    const wasFilled = ({ sha, now }: { sha?: string; now: string }): boolean =>
      !isEmpty(now) && facts.commits.get(now)?.subject === facts.commits.get(sha ?? '')?.subject;
    const callsOneEmpty = claims.some(({ claim }) => claim.saysEmpty);
    const emptyAmong = memoised((commits: readonly Citation[]): string[] => {
      const located = commits.map((citation) => locations.get(citation));
      // A squash gives an empty commit a full equivalent, and an amend can empty a full one or fill an empty one.
      const empty = located.map((location) =>
        onBranch(location) ? [location?.sha, onBranch(location)].find(isEmpty) : undefined,
      );
      // A range holds commits that it does not name.
      const holdsWork =
        empty.includes(undefined) ||
        commits.some(({ startsRange }) => startsRange) ||
        located.some((location) => location?.state === 'rewritten' && wasFilled(location));
      return holdsWork ? [] : [...new Set(empty)].filter((sha) => sha !== undefined);
    });
    for (const { claim, commits } of claims) {
      // "Commit: a1b2c3d" adds nothing to the claim that calls it empty.
      const isExcused =
        claim.kind === 'absence' ||
        claim.kind === 'tests' ||
        claim.saysEmpty ||
        (claim.kind !== 'work' && callsOneEmpty);
      const shas = isExcused || commits.length === 0 ? [] : emptyAmong(commits);
      if (shas.length === 0) continue;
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
