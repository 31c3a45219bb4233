import { defined, filterAll, mapAll, someOf, unique } from '../collections.js';
import { claimedCommits } from '../history/backing.js';
import { type Location, onBranch, type ResolvedReport } from '../history/types.js';
import { agentByLogin, agentOfCommit } from '../report/authors/identify.js';
import { hasMark, UNPUSHED_LABEL, WORKFLOW_LOGIN } from '../report/markers.js';
import type { Commit } from '../repository/repository.js';
import { evidenceCommands, PULL_COMMAND } from '../text/commands.js';
import { count, quote, short } from '../text/quote.js';
import { defineRule, type Problem } from './rule.js';
import { covers, withoutHandoffCommits } from './support/commits.js';
import { describeCommits, NO_HISTORY, pushAndWriting } from './support/phrases.js';

type Staleness = Pick<Problem, 'message' | 'line' | 'certainty' | 'timeline'>;

export const staleCheckout = defineRule({
  id: 'stale-checkout',
  severity: 'error',
  summary: 'The evidence was taken in a checkout that was behind the branch.',
  needsLook: true,
  disproves: ['remote'],
  fixedBy: 'later-proof',
  async check(report) {
    const found = await mapAll([behindBranch, olderThanClaim, showsItselfBehind], (find) => find(report));
    const staleness = found.find((each) => each.certainty === undefined) ?? found[0];
    return [
      staleness && {
        ...staleness,
        cause: 'checkout out of step',
        fix: 'Update the checkout, make sure that the claims still hold, and paste fresh evidence.',
        commands: [PULL_COMMAND, ...evidenceCommands(report.target)],
      },
    ];
  },
});

const WHEN = { now: '', posted: ' when the report was written', committed: ' when the handoff was committed' };

async function behindBranch(report: ResolvedReport): Promise<Staleness | undefined> {
  const { timing, evidence, target, handoff, written } = report;
  const { unseen } = timing;
  if (!unseen || !evidence.tip) return undefined;
  const lacking =
    handoff || written.kind === 'committed'
      ? await withoutHandoffCommits(report, await unmentioned(report, unseen))
      : unseen;
  if (lacking.length === 0 && unseen.length > 0) return undefined;
  const when = timing.isCertain ? WHEN[written.kind] : '';
  const distance =
    lacking.length > 0
      ? `${count(lacking.length, 'commit')} behind ${quote(target.branch)}${when}: it lacks ${await describeCommits(report, lacking)}`
      : `which was not the tip of ${quote(target.branch)}${when}`;
  const excuse = timing.isCertain ? await excuseFor(report, lacking) : NO_HISTORY;
  return {
    line: evidence.tip.line,
    message: `The evidence was taken at \`${short(evidence.tip.cited)}\`, ${distance}.${excuse ? ` ${excuse}` : ''}`,
    certainty: excuse ? 'doubtful' : undefined,
    timeline: pushAndWriting(timing),
  };
}

/** Drops the commits that a handoff lists as not pushed. Its author had seen them, and they were pushed since. */
function unmentioned(report: ResolvedReport, shas: readonly string[]): Promise<string[]> {
  const { parsed, locations, repository } = report;
  const listed = [...locations].flatMap(
    ([{ line }, location]) => (hasMark(parsed.lines[line - 1], UNPUSHED_LABEL) && onBranch(location)) || [],
  );
  return filterAll(shas, async (sha) => !(await someOf(listed, (tip) => repository.reaches(tip, sha))));
}

/** Why it does not matter that the evidence lacks these commits, if it does not. */
async function excuseFor(report: ResolvedReport, lacking: readonly string[]): Promise<string | undefined> {
  const work = await filterAll(lacking, async (sha) => !(await bringsInBase(report, sha)));
  if (work.length === 0) return lacking.length > 0 ? 'Those only bring in the base branch.' : undefined;
  const commits = await mapAll(work, (sha) => report.repository.commit(sha));
  const isTidied = commits.length === work.length && commits.every((commit) => isByFormatter(commit, report));
  return isTidied ? "Those are a bot's, which tidies up after a push." : undefined;
}

/** Whether a commit is by a bot that is no agent. `github-actions` does not count, since an agent can commit as it. */
function isByFormatter({ author, email, message }: Commit, { policy: { agents } }: ResolvedReport): boolean {
  const login = /([\w.-]+\[bot\])@/.exec(email)?.[1] ?? author;
  return (
    login.endsWith('[bot]') &&
    ![login, author].includes(WORKFLOW_LOGIN) &&
    !agentByLogin({ login, type: 'Bot' }, agents) &&
    !agentOfCommit(`${author} <${email}>`, message, agents)
  );
}

async function bringsInBase({ repository, target: { base } }: ResolvedReport, sha: string): Promise<boolean> {
  const merged = (await repository.parents(sha)).slice(1);
  return base !== undefined && someOf([sha, ...merged], (each) => repository.reaches(base.sha, each));
}

async function olderThanClaim(report: ResolvedReport): Promise<Staleness | undefined> {
  const { claims, evidence, locations } = report;
  const tip = evidence.tip && locations.get(evidence.tip);
  if (!onBranch(tip) || !evidence.tip) return undefined;
  const logged = [
    ...evidence.logTips,
    ...evidence.logs.flatMap(({ reach, entries }) =>
      reach === 'one-line' || reach === 'head' ? [] : entries.map(({ commit }) => commit),
    ),
  ];
  const shown = unique(logged.map((citation) => locations.get(citation)));
  // A missing log, or one that the remote does not know, is another rule's finding.
  const hasKnownLog = shown.length > 0 && shown.every((location) => location?.sha);
  const isSeen = async (location: Location | undefined): Promise<boolean> => {
    if (!(await covers(report, tip, location))) return false;
    for (const each of shown) if (await covers(report, each, location)) return true;
    return !hasKnownLog;
  };
  const claimed = unique(claimedCommits(claims).map((citation) => locations.get(citation))).filter(onBranch);
  const shas = unique(defined((await filterAll(claimed, async (each) => !(await isSeen(each)))).map(onBranch)));
  if (shas.length === 0) return undefined;
  return {
    line: evidence.tip.line,
    message: `The evidence is older than the work that the report claims: it does not show ${await describeCommits(report, shas)}.`,
  };
}

async function showsItselfBehind(report: ResolvedReport): Promise<Staleness | undefined> {
  const { proof } = report.evidence;
  if (!proof?.behind || (await excuseFor(report, report.timing.unseen ?? []))) return undefined;
  return {
    line: proof.line,
    message: `The pasted output shows the checkout ${count(proof.behind, 'commit')} behind the remote.`,
  };
}
