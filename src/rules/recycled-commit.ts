import { mapAll } from '../collections.js';
import { baseAt } from '../history/branch.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { citationsIn, revertsOn } from './support/commits.js';
import { describeCommit } from './support/phrases.js';

export const recycledCommit = defineRule({
  id: 'recycled-commit',
  severity: 'warning',
  summary: 'A description or comment claims a commit that the base already had.',
  check(report) {
    const { target, repository, written, timing } = report;
    const { base } = target;
    if (written.kind !== 'posted' || !base) return [];
    const claimed = citationsIn(report, 'on-branch').filter(
      (each) => each.role === 'claim' && !each.citation.startsRange,
    );
    return mapAll(claimed, async ({ citation, location: { sha } }) => {
      const baseThen = (await repository.reaches(base.sha, sha)) && (await baseAt(report, timing.writtenAt));
      if (!baseThen || !(await repository.reaches(baseThen, sha))) return undefined;
      // A revert names what it reverts.
      if ((await revertsOn(report)).has(sha)) return undefined;
      return {
        line: citation.line,
        citation,
        message: `Commit ${await describeCommit(report, sha)} was already on ${quote(base.name)}, so it is not this pull request's work.`,
        fix: 'Cite a commit of this branch, or say that the work was there before.',
      };
    });
  },
});
