import { isSameCommit } from '../history/evidence.js';
import { isExact } from '../history/timeline.js';
import type { ResolvedReport } from '../history/types.js';
import { evidenceCommands, PULL_COMMAND, pushCommands } from '../text/commands.js';
import { count, quote, short } from '../text/quote.js';
import { defineRule } from './rule.js';
import { causeOf } from './support/commits.js';
import { hash } from './support/phrases.js';

export const remoteMismatch = defineRule({
  id: 'remote-mismatch',
  severity: 'error',
  summary: 'The pasted proof shows no match with the remote, or a tip that the branch never had.',
  disproves: ['remote'],
  fixedBy: 'later-proof',
  async check(report) {
    const { target, evidence } = report;
    const shown = showsNoMatch(report) ?? (await showsFalseTip(report));
    if (!shown) return [];
    const tip = evidence.tip && report.locations.get(evidence.tip);
    const isUnpushed = tip?.state === 'unknown' || tip?.state === 'local-only';
    return [
      {
        line: evidence.proof?.line,
        cause: isUnpushed && evidence.tip ? causeOf(evidence.tip) : 'checkout out of step',
        message: `${shown} ${target.head ? `The remote has ${quote(target.branch)} at ${hash(target.head)}.` : `The remote has no branch ${quote(target.branch)}.`}`,
        fix: 'Bring the checkout and the remote into step, then paste fresh evidence. If they have diverged, these commands stop, and you must choose which commits to keep.',
        commands: [...(target.head ? [PULL_COMMAND] : []), ...pushCommands(target), ...evidenceCommands(target)],
      },
    ];
  },
});

const FAILURES = {
  rejected: 'The pasted push was rejected.',
  empty: 'The pasted `git ls-remote` has no line for the branch.',
  gone: 'The pasted output shows that the upstream branch is gone.',
};

function showsNoMatch({ evidence: { proof, tip } }: ResolvedReport): string | undefined {
  if (proof?.failure) return FAILURES[proof.failure];
  if (proof?.ahead) return `The proof shows the checkout ${count(proof.ahead, 'commit')} ahead of the remote.`;
  if (!proof?.commit || !tip || isSameCommit(proof.commit, tip)) return undefined;
  const digits = short(proof.commit.cited) === short(tip.cited) ? 64 : 7;
  return `The proof shows the checkout at \`${tip.cited.slice(0, digits)}\` and the remote at \`${proof.commit.cited.slice(0, digits)}\`.`;
}

async function showsFalseTip(report: ResolvedReport): Promise<string | undefined> {
  const { locations, target, repository } = report;
  const { proof, tip } = report.evidence;
  const shown = proof && !proof.behind ? (proof.commit ?? tip) : undefined;
  const location = shown && locations.get(shown);
  if (!shown || !location) return undefined;
  const message = `The proof shows the remote branch at \`${short(shown.cited)}\`, which was not its tip at any time on record.`;
  if (location.state === 'unknown' || location.state === 'local-only' || location.state === 'elsewhere') return message;
  // Only a log with no gap there can show that a commit was pushed under a later one.
  const arrival = location.sha ? await target.timeline?.arrivalOf(location.sha, repository) : undefined;
  return location.sha && arrival && isExact(arrival) && !target.timeline?.everHad(location.sha) ? message : undefined;
}
