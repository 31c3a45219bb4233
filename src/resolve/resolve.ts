import type { Survey } from '../git/survey.js';
import { backClaims, claimedCommits } from './backing.js';
import { locateCitations } from './citations.js';
import { gather } from './gather.js';
import { locate } from './locate.js';
import { rewind } from './rewind.js';
import { weigh } from './testimony.js';
import { timeReport } from './timing.js';
import type { Case, Draft, Submission, Target } from './types.js';

export function ownCommits(survey: Survey, { head, base }: Target): Promise<string[]> {
  return survey.decide(() => (head && base ? survey.history.between([base.sha], head) : []));
}

/** Gives each citation its state and each report its time, and gathers in batches the facts that the rules read. */
export async function resolve(
  survey: Survey,
  target: Target,
  submissions: readonly Submission[],
  hashPerClaim: boolean,
): Promise<Case[]> {
  const own = await ownCommits(survey, target);
  const located = await locate(
    survey,
    target,
    own,
    submissions.flatMap(({ report }) => report.citations),
  );
  if ([...located.values()].some(({ state }) => state === 'unserved')) await survey.loadCommits(own);
  const ownDetails = own.flatMap((sha) => survey.commits.get(sha) ?? []);
  const drafts = await survey.decide(() =>
    submissions.map((submission): Draft => {
      const { history } = survey;
      const locations = locateCitations(submission.report, located, target, ownDetails);
      const claims = backClaims(submission.report.claims, locations, hashPerClaim);
      const testimony = weigh(submission.report.evidence, locations, history, target);
      const timing = timeReport(submission.moment, {
        target,
        history,
        locations,
        testimony,
        claimed: claimedCommits(claims),
      });
      return { ...submission, locations, claims, testimony, timing, baseThen: target.base?.sha, ownThen: [] };
    }),
  );
  const facts = await gather(survey, target, own, drafts);
  await rewind(survey, target, own, drafts);
  return drafts.map((draft) => ({ ...draft, facts: { ...facts, history: survey.history } }));
}
