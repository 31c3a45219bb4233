import { claimedCommits } from '../resolve/backing.js';
import { type Facts, onBranch } from '../resolve/types.js';
import { quote, shellWord } from '../text/quote.js';
import { reportRule } from './rule.js';
import { causeOf, citationsIn } from './support/commits.js';
import { describeCommit, hash, LOG_COMMAND, pushCommand } from './support/phrases.js';

export const droppedCommit = reportRule({
  id: 'dropped-commit',
  severity: 'error',
  summary: 'A claimed commit was on the branch, and a rewrite or a revert removed its change.',
  *check(report) {
    const { facts, locations } = report;
    for (const { citation, location, role } of citationsIn(report, 'dropped')) {
      if (role !== 'claim') continue;
      yield {
        line: citation.line,
        citation,
        cause: causeOf(citation),
        message: `Commit ${describeCommit(facts, location.sha)} was on ${quote(facts.branch)}, but a force push removed it, and no commit there now has its change.`,
        fix: 'Restore the commit, or take the claim out of the report.',
        commands: [
          `git fetch ${shellWord(facts.remoteName)} ${location.sha}`,
          `git cherry-pick ${location.sha}`,
          pushCommand(facts),
        ],
      };
    }
    for (const { citation, role } of citationsIn(report, 'unserved')) {
      if (role !== 'claim') continue;
      yield {
        line: citation.line,
        citation,
        atMost: 'warning',
        message: `Commit \`${citation.cited}\` was on ${quote(facts.branch)} before a force push. The remote no longer serves it, so its change could not be compared.`,
        fix: 'Cite the commit that holds the work now.',
        commands: [LOG_COMMAND],
      };
    }
    const reverts = revertsOn(facts);
    if (reverts.size === 0) return;
    const claimed = claimedCommits(report.claims);
    const reported = new Set(claimed.map((citation) => onBranch(locations.get(citation))));
    for (const citation of claimed) {
      const location = locations.get(citation);
      const sha = onBranch(location);
      const revert = sha && revertOf([sha, location?.sha], reverts, facts);
      if (!sha || !revert || reported.has(revert) || revertOf([revert], reverts, facts)) continue;
      yield {
        line: citation.line,
        citation,
        atMost: 'warning',
        message: `Commit ${describeCommit(facts, sha)} was later reverted by ${hash(revert)}.`,
        fix: 'Say in the report that the work was reverted.',
      };
    }
  },
});

/** Each revert on the branch, by the hash and by the subject that it names. After a rebase only the subject holds. */
function revertsOn({ own, commits }: Facts): Map<string, string> {
  return new Map(
    own.flatMap((sha) => {
      const { message = '', subject = '' } = commits.get(sha) ?? {};
      const names = [/^This reverts commit ([\da-f]{40,64})/m.exec(message)?.[1], /^Revert "(.*)"$/.exec(subject)?.[1]];
      return names.flatMap((name) => (name ? [[name, sha] as const] : []));
    }),
  );
}

function revertOf(
  shas: readonly (string | undefined)[],
  reverts: ReadonlyMap<string, string>,
  { commits, history }: Facts,
): string | undefined {
  const [current = ''] = shas;
  const found = [...shas, commits.get(current)?.subject].map((name) => reverts.get(name ?? ''));
  return found.find((revert) => revert !== undefined && history.reaches(revert, current));
}
