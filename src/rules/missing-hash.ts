import { memoisedWeakly } from '../collections.js';
import { needsPushSince } from '../history/new-work.js';
import type { ResolvedReport } from '../history/types.js';
import { type Claim, needsProof } from '../report/types.js';
import { LOG_COMMAND, pushCommands } from '../text/commands.js';
import { quote } from '../text/quote.js';
import { defineRule, type Problem } from './rule.js';
import { NO_HISTORY } from './support/phrases.js';
import { type PushedWork, pushedWorkFor } from './support/pushed-work.js';

const DOUBTS = {
  late: 'its work was pushed only after the report was written.',
  unknown: `it could not be told whether anything was pushed for it. ${NO_HISTORY}`,
};

export const missingHash = defineRule({
  id: 'missing-hash',
  severity: 'error',
  summary: 'A claim that work is done cites no commit.',
  lacks: ['hash'],
  fixedBy: 'proof-of-tip',
  hidesLine: true,
  async check(report) {
    const { claims, policy, written } = report;
    // Pushed work counts only where the gate supplies the proof, or another post can.
    const mayRestOnWork = policy.isProofSupplied || written.kind === 'posted';
    const unbacked = claims.filter(
      ({ claim, backing }) => backing === 'none' && needsProof(claim) && claim.kind !== 'absence',
    );
    const work = mayRestOnWork ? await Promise.all(unbacked.map(({ claim }) => pushedWorkFor(report, claim))) : [];
    // One at a time, since a report may hold 50,000 claims.
    return (function* () {
      for (const [at, { claim }] of unbacked.entries()) yield problemWith(claim, work[at], report);
    })();
  },
});

/** Whether a report has a sure claim. If not, its doubtful ones block, or it would pass with no proof at all. */
const hasSureClaim = memoisedWeakly(({ claims }: ResolvedReport) =>
  claims.some(({ claim }) => needsProof(claim) && claim.certainty === 'sure'),
);

function problemWith(claim: Claim, work: PushedWork | undefined, report: ResolvedReport): Problem | undefined {
  const { policy, evidence, target, handoff } = report;
  // A handoff also keeps track of work in other repositories.
  const isInDoubt =
    (claim.certainty !== 'sure' && (handoff !== undefined || hasSureClaim(report))) ||
    (handoff !== undefined && claim.scopes[0]?.some(({ repository }) => repository));
  const { line } = claim;
  const certainty = isInDoubt ? 'doubtful' : undefined;
  // "Pushed" names no work to cite, and pasted proof bears it out.
  if (claim.kind === 'pushed' && (work !== 'none' || evidence.proof)) return undefined;
  if (work === 'none') {
    const isReply = needsPushSince(report, claim) !== undefined;
    return {
      line,
      claim,
      certainty: isReply && report.request?.isImplied ? 'doubtful' : certainty,
      cause: 'no pushed work',
      isCuredByProof: false,
      message: `${quote(claim.text)} says that work is done, but cites no commit, and ${isReply ? 'nothing was pushed since the post that it answers' : `no work was pushed to ${quote(target.branch)}`}.`,
      fix: 'Commit and push the work. If an earlier commit holds it, cite that one. If it is not done, say so.',
      commands: ['git status --short', ...pushCommands(target), LOG_COMMAND],
    };
  }
  const isSupplied = work !== undefined && policy.isProofSupplied && !policy.hashPerClaim;
  if (isSupplied && work === 'pushed') return undefined;
  const doubt = isSupplied && work !== 'pushed' ? DOUBTS[work] : undefined;
  return {
    line,
    claim,
    cause: 'no hash',
    certainty: doubt ? 'doubtful' : certainty,
    isCuredByProof: policy.hashPerClaim ? false : undefined,
    message: `${quote(claim.text)} ${doubt ? `cites no commit, and ${doubt}` : 'says that work is done, but cites no commit.'}`,
    fix: 'Put the hash of its pushed commit in the claim itself, as in `Added the limiter (<hash>)`. It needs seven digits or more, and one inside pasted output does not count. If the work is not pushed, say so instead.',
    commands: [LOG_COMMAND],
  };
}
