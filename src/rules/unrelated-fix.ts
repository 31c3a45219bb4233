import { claimedCommits } from '../history/backing.js';
import { onBranch } from '../history/types.js';
import { changesOf } from '../match/facts.js';
import { touchesRequest } from '../match/requests.js';
import { pathsOf } from '../match/types.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { allMatches } from './support/subjects.js';

export const unrelatedFix = defineRule({
  id: 'unrelated-fix',
  severity: 'warning',
  summary:
    "A reply says that a review thread is dealt with, and its work touches neither the thread's file nor what the request names.",
  needsLook: true,
  async check(report) {
    const { request, claims, locations } = report;
    const first = claims.find(({ claim }) => claim.kind === 'work' || claim.kind === 'overall');
    const cited = claimedCommits(claims.filter(({ backing }) => backing === 'own'));
    if (!request?.path || request.ask !== 'change' || !first || !cited.every((each) => onBranch(locations.get(each))))
      return [];
    const changes = changesOf(report);
    const { change } = (await (cited.length > 0 ? changes.ofCommits(cited) : changes.sinceRequest())) ?? {};
    if (!change?.files.length || change.files.some(({ limit }) => limit) || touchesRequest(change, request)) return [];
    // A reply that says where the fix went has told the reviewer.
    if ((await allMatches(report)).some(({ match }) => match.state === 'shown')) return [];
    return [
      {
        line: first.claim.line,
        claim: first.claim,
        message: `The reply answers a comment on ${quote(request.path, 200)}, but its work changes only ${pathsOf(change.files)}.`,
        fix: 'Push the fix that the comment asks for, or say where it was made instead.',
      },
    ];
  },
});
