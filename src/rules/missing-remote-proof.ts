import { quote } from '../text/quote.js';
import { reportRule } from './rule.js';
import { firstClaimLine, proofCommands } from './support/phrases.js';

export const missingRemoteProof = reportRule({
  id: 'missing-remote-proof',
  severity: 'error',
  summary: 'A report with claims has no pasted proof that the remote matches.',
  *check(report) {
    const { testimony, facts } = report;
    const line = firstClaimLine(report);
    // Proof for another branch is proof of the wrong thing, not a lack of it.
    const hasOtherProof =
      testimony.otherBranch !== undefined && report.report.evidence.some(({ kind }) => kind === 'proof');
    if (line === undefined || testimony.proof || hasOtherProof) return;
    yield {
      line,
      cause: 'no evidence',
      message: `No pasted output shows that the remote's ${quote(facts.branch)} matches the checkout. Saying so in words is not proof.`,
      fix: 'Paste the command and its output, unedited, in a code fence.',
      commands: proofCommands(facts),
    };
  },
});
