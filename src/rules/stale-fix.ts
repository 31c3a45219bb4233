import { mapAll } from '../collections.js';
import type { BackedClaim, ResolvedReport } from '../history/types.js';
import { defineRule, type Problem } from './rule.js';
import { hash } from './support/phrases.js';
import { pushedWorkFor } from './support/pushed-work.js';

export const staleFix = defineRule({
  id: 'stale-fix',
  severity: 'warning',
  needsLook: true,
  summary: 'A reply says that a commit fixes what a review comment raised, and it was pushed before that comment.',
  contradicts: true,
  async check(report) {
    return [...(await pushedEarlier(report)), ...(await nothingPushed(report))];
  },
});

const FIX = 'Push the fix and cite its commit, or say that it was already fixed.';

/** Finds replies that claim a fix with no push since the request. Their proof may show the very commit criticised. */
function nothingPushed(report: ResolvedReport): Promise<Problem[]> {
  const isFix = ({ claim: { kind, flags, isField }, backing }: BackedClaim): boolean =>
    backing === 'report' && (kind === 'work' || kind === 'overall') && !isField && !flags.has('earlier');
  const isReply = report.request && report.source.kind !== 'description';
  return mapAll(isReply ? report.claims.filter(isFix) : [], async ({ claim }) =>
    (await pushedWorkFor(report, claim)) === 'none'
      ? {
          line: claim.line,
          claim,
          message: 'The reply tells of a fix, but nothing was pushed since the post that it answers.',
          fix: FIX,
        }
      : undefined,
  );
}

async function pushedEarlier({
  request,
  claims,
  locations,
  target: { timeline },
  repository,
}: ResolvedReport): Promise<Problem[]> {
  if (!request?.isReviewComment || request.ask !== 'change' || !timeline) return [];
  const fixes = claims.filter(
    ({ claim: { kind, flags }, backing }) =>
      backing === 'own' && (kind === 'work' || kind === 'overall') && !flags.has('earlier'),
  );
  return mapAll(fixes, async ({ claim, commits }) => {
    const arrivals = await mapAll(commits, async (citation) => {
      const sha = locations.get(citation)?.sha;
      const at = sha && (await timeline.arrivalOf(sha, repository))?.by;
      return sha && at && at < request.at ? { sha, at } : undefined;
    });
    const [first] = arrivals;
    if (!first || arrivals.length < commits.length) return undefined;
    return {
      line: claim.line,
      claim,
      message: `The reply gives ${hash(first.sha)} as the fix, but that was pushed before the comment that it answers.`,
      fix: FIX,
      timeline: [
        { at: first.at, event: `${hash(first.sha)} pushed` },
        { at: request.at, event: 'comment posted' },
      ],
    };
  });
}
