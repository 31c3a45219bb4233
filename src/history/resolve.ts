import type { Citation } from '../report/types.js';
import type { SearchableRepository } from '../repository/repository.js';
import { backClaims, claimedCommits } from './backing.js';
import { ownCommits } from './branch.js';
import { locateCitations } from './citations.js';
import { currentEvidence } from './evidence.js';
import { isCitedAsCommit, locate } from './locate.js';
import { timeReport } from './timing.js';
import type { Policy, ResolvedReport, Submission, Target } from './types.js';

/** Gives each citation its state, each claim its commits, and each report its evidence tip and its time. */
export async function resolve(
  repository: SearchableRepository,
  target: Target,
  submissions: readonly Submission[],
  policyOf: (submission: Submission) => Policy,
): Promise<ResolvedReport[]> {
  const context = { repository, target };
  const located = await locate(
    context,
    submissions.map(({ parsed }) => parsed),
  );
  return Promise.all(
    submissions.map(async (submission) => {
      const { parsed, written } = submission;
      const policy = policyOf(submission);
      const locations = await locateCitations(parsed, located, context);
      // A token that may be no commit at all backs a claim only if the remote has it.
      const isCommit = (citation: Citation): boolean =>
        locations.has(citation) && (locations.get(citation)?.state !== 'unknown' || isCitedAsCommit(citation, target));
      const own = await ownCommits(context);
      // In a post, a commit that the base has is background, and asks nothing of the items around it.
      const isBackground = (citation: Citation): boolean => {
        const location = locations.get(citation);
        return !submission.handoff && own.size > 0 && location?.state === 'on-branch' && !own.has(location.sha);
      };
      const claims = backClaims(parsed.claims, { isCommit, isBackground }, policy.hashPerClaim);
      const evidence = await currentEvidence(parsed.evidence, locations, context);
      const timing = await timeReport(written, { ...context, locations, evidence, claimed: claimedCommits(claims) });
      return { ...submission, ...context, locations, claims, evidence, timing, policy };
    }),
  );
}
