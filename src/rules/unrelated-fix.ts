import { changesOf } from '../match/facts.js';
import { matchReport } from '../match/match.js';
import { keyOf } from '../match/spelling.js';
import { pathsOf } from '../match/types.js';
import { isAbout } from '../report/topics.js';
import { claimedCommits } from '../resolve/backing.js';
import { onBranch } from '../resolve/types.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';

/** A request may name a kind of file in plain words. */
const KINDS_ASKED_FOR = { test: 'tests', document: 'documents' } as const;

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
    if (
      !change ||
      change.files.length === 0 ||
      change.files.some(({ limit }) => limit) ||
      change.find(request.path).length > 0
    )
      return [];
    const isNamed = request.names.some(
      (name) =>
        change.find(name).length > 0 ||
        (['added', 'removed'] as const).some((side) => change.linesWith(side, keyOf(name)).length > 0) ||
        change.editedDefinitions(keyOf(name)).length > 0,
    );
    const isOfKind = Object.entries(KINDS_ASKED_FOR).some(
      ([kind, words]) => isAbout(request.text, words) && change.files.some((file) => file.kind === kind),
    );
    // A reply that says where the fix went has told the reviewer.
    const isExplained = [...(await matchReport(report)).values()].flat().some(({ match }) => match.state === 'shown');
    if (isNamed || isOfKind || isExplained) return [];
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
