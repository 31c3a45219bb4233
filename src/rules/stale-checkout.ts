import { claimedCommits } from '../resolve/backing.js';
import { type Case, onBranch } from '../resolve/types.js';
import { count, quote, short } from '../text/quote.js';
import { type Problem, reportRule } from './rule.js';
import { covers, isHandoffOnly } from './support/commits.js';
import { describeCommits, evidenceCommands, NO_HISTORY, pullCommand, pushAndWriting } from './support/phrases.js';

type Staleness = Pick<Problem, 'message' | 'line' | 'atMost' | 'timeline'>;

export const staleCheckout = reportRule({
  id: 'stale-checkout',
  severity: 'error',
  summary: 'The evidence was taken in a checkout that was behind the branch.',
  *check(report) {
    const found = [behindBranch(report), olderThanClaim(report), showsItselfBehind(report)].filter(
      (each) => each !== undefined,
    );
    const staleness = found.find((each) => each.atMost === undefined) ?? found[0];
    if (!staleness) return;
    yield {
      ...staleness,
      cause: 'checkout out of step',
      fix: 'Update the checkout, make sure that the claims still hold, and paste fresh evidence.',
      commands: [pullCommand(report.facts), ...evidenceCommands(report.facts)],
    };
  },
});

function behindBranch({ timing, testimony: { tip }, facts, handoff, moment }: Case): Staleness | undefined {
  if (!timing.stale || !tip) return undefined;
  const lacking =
    handoff || moment.kind === 'committed'
      ? timing.stale.lacking.filter((sha) => !isHandoffOnly(facts, sha))
      : timing.stale.lacking;
  if (lacking.length === 0 && timing.stale.lacking.length > 0) return undefined;
  const when =
    moment.kind === 'now' || !timing.isCertain
      ? ''
      : moment.kind === 'posted'
        ? ' when the report was written'
        : ' when the handoff was committed';
  const distance =
    lacking.length > 0
      ? `${count(lacking.length, 'commit')} behind ${quote(facts.branch)}${when}: it lacks ${describeCommits(facts, lacking)}`
      : `which was not the tip of ${quote(facts.branch)}${when}`;
  const lacksOnlyMerges = lacking.length > 0 && lacking.every((sha) => timing.stale?.fromBase.has(sha));
  const excuse = !timing.isCertain ? ` ${NO_HISTORY}` : lacksOnlyMerges ? ' Those only bring in the base branch.' : '';
  return {
    line: tip.line,
    message: `The evidence was taken at \`${short(tip.cited)}\`, ${distance}.${excuse}`,
    atMost: excuse ? 'warning' : undefined,
    timeline: pushAndWriting(timing),
  };
}

function olderThanClaim({ claims, testimony, locations, facts }: Case): Staleness | undefined {
  const tip = testimony.tip && locations.get(testimony.tip);
  if (!onBranch(tip) || !testimony.tip) return undefined;
  const logged = [
    ...testimony.logTips,
    ...testimony.logs.flatMap(({ reach, entries }) =>
      reach === 'one-line' || reach === 'head' ? [] : entries.map(({ commit }) => commit),
    ),
  ];
  const shown = logged.map((citation) => locations.get(citation));
  const covered = facts.history.label(
    shown.flatMap((location) => [location?.sha, onBranch(location)]).map((sha) => [true, sha ?? ''] as const),
  );
  // A missing log, or one that the remote does not know, is another rule's finding.
  const hasKnownLog = shown.length > 0 && shown.every((location) => location?.sha);
  const unseen = claimedCommits(claims).filter((citation) => {
    const location = locations.get(citation);
    const isUnlogged = hasKnownLog && ![location?.sha, onBranch(location)].some((sha) => covered.has(sha ?? ''));
    return onBranch(location) !== undefined && (!covers(facts, tip, location) || isUnlogged);
  });
  const shas = [...new Set(unseen.flatMap((citation) => onBranch(locations.get(citation)) ?? []))];
  if (shas.length === 0) return undefined;
  return {
    line: testimony.tip.line,
    message: `The evidence is older than the work that the report claims: it does not show ${describeCommits(facts, shas)}.`,
  };
}

function showsItselfBehind({ testimony: { proof }, timing }: Case): Staleness | undefined {
  const lacksOnlyMerges =
    timing.stale?.lacking.length && timing.stale.lacking.every((sha) => timing.stale?.fromBase.has(sha));
  if (!proof?.behind || lacksOnlyMerges) return undefined;
  return {
    line: proof.line,
    message: `The pasted output shows the checkout ${count(proof.behind, 'commit')} behind the remote.`,
  };
}
