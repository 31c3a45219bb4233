import { isSameCommit } from '../resolve/testimony.js';
import { isExact } from '../resolve/timeline.js';
import type { Case } from '../resolve/types.js';
import { count, quote, short } from '../text/quote.js';
import { reportRule } from './rule.js';
import { causeOf } from './support/commits.js';
import { evidenceCommands, hash, pullCommand, pushCommand } from './support/phrases.js';

export const remoteMismatch = reportRule({
  id: 'remote-mismatch',
  severity: 'error',
  summary: 'The pasted proof shows no match with the remote, or a tip that the branch never had.',
  *check(report) {
    const { facts, testimony } = report;
    const shown = showsNoMatch(report) ?? showsFalseTip(report);
    if (!shown) return;
    const tip = testimony.tip && report.locations.get(testimony.tip);
    const isUnpushed = tip?.state === 'unknown' || tip?.state === 'local-only';
    yield {
      line: testimony.proof?.line,
      cause: isUnpushed && testimony.tip ? causeOf(testimony.tip) : 'checkout out of step',
      message: `${shown} ${facts.head ? `The remote has ${quote(facts.branch)} at ${hash(facts.head)}.` : `The remote has no branch ${quote(facts.branch)}.`}`,
      fix: 'Bring the checkout and the remote into step, then paste fresh evidence.',
      commands: [...(facts.head ? [pullCommand(facts)] : []), pushCommand(facts), ...evidenceCommands(facts)],
    };
  },
});

const FAILURES = {
  rejected: 'The pasted push was rejected.',
  empty: 'The pasted `git ls-remote` has no line for the branch.',
  gone: 'The pasted output shows that the upstream branch is gone.',
};

function showsNoMatch({ testimony: { proof, tip } }: Case): string | undefined {
  if (proof?.failure) return FAILURES[proof.failure];
  if (proof?.ahead) return `The proof shows the checkout ${count(proof.ahead, 'commit')} ahead of the remote.`;
  if (!proof?.commit || !tip || isSameCommit(proof.commit, tip)) return undefined;
  const digits = short(proof.commit.cited) === short(tip.cited) ? 64 : 7;
  return `The proof shows the checkout at \`${tip.cited.slice(0, digits)}\` and the remote at \`${proof.commit.cited.slice(0, digits)}\`.`;
}

function showsFalseTip({ testimony: { proof, tip }, locations, facts }: Case): string | undefined {
  const shown = proof && !proof.behind ? (proof.commit ?? tip) : undefined;
  const location = shown && locations.get(shown);
  if (!shown || !location) return undefined;
  const message = `The proof shows the remote branch at \`${short(shown.cited)}\`, which was not its tip at any time on record.`;
  if (location.state === 'unknown' || location.state === 'local-only' || location.state === 'elsewhere') return message;
  // Only a log with no gap there can show that a commit was pushed under a later one.
  const arrival = location.sha ? facts.timeline?.arrivalOf(location.sha, facts.history) : undefined;
  return location.sha && arrival && isExact(arrival) && !facts.timeline?.everHad(location.sha) ? message : undefined;
}
