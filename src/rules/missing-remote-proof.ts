import { proofCommands } from '../text/commands.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { certaintyOfClaims, firstClaimLine } from './support/claims.js';

export const missingRemoteProof = defineRule({
  id: 'missing-remote-proof',
  severity: 'error',
  summary: 'A report with claims has no pasted proof that the remote matches.',
  lacks: ['remote'],
  fixedBy: 'any-proof',
  hidesLine: true,
  *check(report) {
    const { evidence, target } = report;
    const line = firstClaimLine(report);
    // Proof for another branch is proof of the wrong thing, not a lack of it.
    const hasOtherProof =
      evidence.otherBranch !== undefined && report.parsed.evidence.some(({ kind }) => kind === 'proof');
    if (line === undefined || report.policy.isProofSupplied || evidence.proof || hasOtherProof) return;
    yield {
      line,
      cause: 'no evidence',
      certainty: certaintyOfClaims(report),
      message: `No pasted output shows that the remote's ${quote(target.branch)} matches the checkout. Saying so in words is not proof.`,
      fix: 'Paste the command and its output, unedited, in a code fence.',
      commands: proofCommands(target),
    };
  },
});
