import { type Case, onBranch } from '../resolve/types.js';
import { quote, shellWord, short } from '../text/quote.js';
import { reportRule } from './rule.js';
import { causeOf, citationsIn } from './support/commits.js';
import { describeCommit, evidenceCommands, pushCommand } from './support/phrases.js';

export const wrongBranch = reportRule({
  id: 'wrong-branch',
  severity: 'error',
  summary: 'The work or its evidence is on another branch.',
  *check(report) {
    const { facts, testimony } = report;
    const switchCommand = `git switch ${shellWord(facts.branch)}`;
    const elsewhere = citationsIn(report, 'elsewhere');
    for (const { citation, location } of elsewhere.filter(({ role }) => role === 'claim')) {
      yield {
        line: citation.line,
        citation,
        cause: causeOf(citation),
        message: `Commit ${describeCommit(facts, location.sha)} is ${whereIs(location.ref, report)}.`,
        fix: `Bring it to ${quote(facts.branch)} and cite the new hash, or leave it out of this report.`,
        commands: [switchCommand, `git cherry-pick ${short(location.sha)}`, pushCommand(facts)],
      };
    }
    const tip = testimony.tip && report.locations.get(testimony.tip);
    const other = testimony.otherBranch;
    const mend = {
      cause: 'other branch',
      fix: `Take the evidence on ${quote(facts.branch)}, once the work is pushed there.`,
      commands: [switchCommand, ...evidenceCommands(facts)],
    };
    if (other && !wasMergedHere(report)) {
      yield {
        ...mend,
        line: other.line,
        message: `The evidence was ${other.how} ${quote(other.name)}, not ${quote(facts.branch)}.`,
      };
    } else if (tip?.state === 'elsewhere') {
      yield {
        ...mend,
        line: testimony.tip?.line,
        message: `The evidence was taken at ${describeCommit(facts, tip.sha)}, which is ${whereIs(tip.ref, report)}.`,
      };
    }
  },
});

function whereIs(ref: string, { facts }: Case): string {
  const branch = quote(facts.branch);
  const [, kind, name = ''] = /^refs\/([^/]+)\/(.*)$/.exec(ref) ?? [];
  if (kind === 'tags') return `only under the tag ${quote(name)}, not on ${branch}`;
  if (kind !== 'heads') return `only under ${quote(ref)}, not on ${branch}`;
  if (name === facts.branch)
    return `on ${branch}, but is not part of this pull request: it was pushed after the pull request closed`;
  return name === facts.base?.name
    ? `straight on the base branch ${quote(name)}, not on ${branch}`
    : `on ${quote(name)}, not on ${branch}`;
}

/** A handoff that reached the default branch through a merge rightly names the branch that it was written on. */
function wasMergedHere({ moment, facts, testimony, locations }: Case): boolean {
  const isInherited = moment.kind === 'committed' && !facts.own.includes(moment.commit);
  return isInherited && (!testimony.tip || onBranch(locations.get(testimony.tip)) !== undefined);
}
