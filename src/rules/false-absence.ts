import { onBranch } from '../resolve/types.js';
import { pathFinder } from '../text/path.js';
import { quote } from '../text/quote.js';
import { type Problem, reportRule } from './rule.js';
import { describeCommit, evidenceCommands, hash, NO_HISTORY, pullCommand, pushAndWriting } from './support/phrases.js';

export const falseAbsence = reportRule({
  id: 'false-absence',
  severity: 'error',
  summary: 'The report says that work is missing, and the branch held it.',
  *check({ claims, facts, locations, timing }) {
    const { tipThen, isCertain } = timing;
    if (!tipThen) return;
    const find = pathFinder(facts.files.get(tipThen) ?? []);
    for (const { claim, commits } of claims) {
      if (claim.kind !== 'absence') continue;
      const heldCommits = commits.flatMap((citation) => {
        const location = locations.get(citation);
        const sha = location?.sha;
        return sha && (onBranch(location) || location.state === 'dropped') && facts.history.reaches(tipThen, sha)
          ? [`commit ${describeCommit(facts, sha)}`]
          : [];
      });
      // A bare name that fits several files names none of them.
      const heldPaths = claim.paths.filter((path) => {
        const matches = find(path);
        return matches.includes(path) || (path.includes('/') ? matches.length > 0 : matches.length === 1);
      });
      for (const held of [...heldCommits, ...heldPaths.map((path) => quote(path))]) {
        yield {
          line: claim.line,
          claim,
          cause: 'checkout out of step',
          atMost: isCertain ? undefined : 'warning',
          message: `The report says that ${held} is missing, but ${quote(facts.branch)} held it, at ${hash(tipThen)}.${isCertain ? '' : ` ${NO_HISTORY}`}`,
          fix: 'The work is safe on the remote, so do not redo it. Update the checkout, look again, and correct the report.',
          commands: [pullCommand(facts), ...evidenceCommands(facts)],
          timeline: pushAndWriting(timing),
        } satisfies Problem;
      }
    }
  },
});
