import { defined, mapAll, someOf } from '../collections.js';
import { ownCommits } from '../history/branch.js';
import { type Location, onBranch, type ResolvedReport } from '../history/types.js';
import { branchInPath } from '../report/handoff/paths.js';
import { branchOfSection, pullOf } from '../report/places.js';
import type { Citation } from '../report/types.js';
import { evidenceCommands } from '../text/commands.js';
import { quote, short } from '../text/quote.js';
import { defineRule, type Problem } from './rule.js';
import { causeOf, citationsIn } from './support/commits.js';
import { describeCommit } from './support/phrases.js';
import { isTruthfullyPlaced } from './support/placed.js';

export const wrongBranch = defineRule({
  id: 'wrong-branch',
  severity: 'error',
  summary: 'The work or its evidence is on another branch.',
  contradicts: true,
  disproves: ['hash', 'remote'],
  async check(report) {
    const { target } = report;
    const elsewhere = citationsIn(report, 'elsewhere').filter(({ role }) => role === 'claim');
    const claimed = await mapAll(elsewhere, async ({ citation, location }): Promise<Problem> => {
      const found = {
        line: citation.line,
        citation,
        cause: causeOf(citation),
        message: `Commit ${await describeCommit(report, location.sha)} is ${whereIs(location.ref, report)}.`,
      };
      const section = report.handoff && branchOfSection(report.handoff, citation.line);
      if (
        (section ?? target.branch) !== target.branch ||
        (await isTruthfullyPlaced(report, citation, location)) ||
        (await isOfOtherPull(report, citation, location))
      )
        return {
          ...found,
          certainty: 'doubtful',
          fix: 'The report says so. Merging this branch does not bring that work in.',
        };
      return {
        ...found,
        fix: target.isDefaultBranch
          ? 'Report it on the branch that has it.'
          : `Bring it to ${quote(target.branch)}, push, and cite the hash that it has there, or leave it out of this report.`,
        commands: [`git branch --all --contains ${short(location.sha)}`],
      };
    });
    const misplaced = await misplacedEvidence(report);
    return [
      ...claimed,
      misplaced && {
        ...misplaced,
        cause: 'other branch',
        fix: `Switch to ${quote(target.branch)}, and take the evidence once the work is pushed there.`,
        commands: ['git branch --show-current', ...evidenceCommands(target)],
      },
    ];
  },
  checkPush: ({ sha, message, agent, branch }) => [
    {
      message: `Commit \`${short(sha)}\` (${quote(message.split('\n')[0] ?? '', 50)}) by the agent ${quote(agent)} went straight to ${quote(branch)}, through no pull request.`,
      fix: 'Review it, or revert it in a pull request. If your team commits to this branch on purpose, set `guard: false`.',
      commands: [`git show --stat ${short(sha)}`],
    },
  ],
});

/**
 * Whether a handoff attributes a commit to another pull request that has it. A number that the remote does not
 * know passes, since it may be the upstream repository's.
 */
async function isOfOtherPull(
  { handoff, claims, repository, target }: ResolvedReport,
  citation: Citation,
  { sha, allRefs }: Location & { state: 'elsewhere' },
): Promise<boolean> {
  const own = handoff && claims.find(({ claim }) => claim.scopes[0]?.includes(citation));
  if (!own) return false;
  const heading = handoff.labels
    .filter(({ isHeading }) => isHeading)
    .slice(1)
    .findLast(({ line }) => line <= citation.line);
  const pull = pullOf(own.claim.text) ?? pullOf(heading?.text);
  if (pull === undefined) return false;
  const tip = allRefs.get(`refs/pull/${pull}/head`);
  return !tip || someOf(defined([tip, target.base?.sha]), (each) => repository.reaches(each, sha));
}

async function misplacedEvidence(report: ResolvedReport): Promise<Pick<Problem, 'line' | 'message'> | undefined> {
  const { evidence, locations, target } = report;
  const other = evidence.otherBranch;
  if (other && !(await wasMergedHere(report, other.name)))
    return {
      line: other.line,
      message: `The evidence was ${other.how} ${quote(other.name)}, not ${quote(target.branch)}.`,
    };
  const tip = evidence.tip && locations.get(evidence.tip);
  if (tip?.state !== 'elsewhere') return undefined;
  return {
    line: evidence.tip?.line,
    message: `The evidence was taken at ${await describeCommit(report, tip.sha)}, which is ${whereIs(tip.ref, report)}.`,
  };
}

function whereIs(ref: string, { target }: ResolvedReport): string {
  const branch = quote(target.branch);
  const [, kind, name = ''] = /^refs\/([^/]+)\/(.*)$/.exec(ref) ?? [];
  if (kind === 'tags') return `only under the tag ${quote(name)}, not on ${branch}`;
  if (kind !== 'heads') return `only under ${quote(ref)}, not on ${branch}`;
  if (name === target.branch)
    return `on ${branch}, but is not part of this pull request: it was pushed after the pull request closed`;
  return name === target.base?.name
    ? `straight on the base branch ${quote(name)}, not on ${branch}`
    : `on ${quote(name)}, not on ${branch}`;
}

/** Whether a handoff was merged in from another branch, which its evidence then rightly names. */
async function wasMergedHere(report: ResolvedReport, writtenOn: string): Promise<boolean> {
  const { written, evidence, locations, source, repository, target } = report;
  if (written.kind !== 'committed' || (evidence.tip && !onBranch(locations.get(evidence.tip)))) return false;
  const own = await ownCommits(report);
  if (!own.has(written.commit) || source.path?.includes(branchInPath(writtenOn))) return true;
  let sha = target.head;
  while (sha && own.has(sha) && sha !== written.commit) [sha] = await repository.parents(sha);
  return sha !== written.commit;
}
