import { mapAll } from '../collections.js';
import { reportRule } from './rule.js';
import { hash } from './support/phrases.js';

export const staleFix = reportRule({
  id: 'stale-fix',
  severity: 'warning',
  summary: 'A reply says that a commit fixes what a review comment raised, and it was pushed before that comment.',
  contradicts: true,
  check({ answers, claims, locations, target: { timeline }, repository }) {
    if (!answers?.isReviewComment || !timeline) return [];
    const fixes = claims.filter(
      ({ claim: { kind, text }, backing }) =>
        backing === 'own' &&
        (kind === 'work' || kind === 'overall') &&
        !/\b(?:already|earlier|previously)\b/i.test(text),
    );
    return mapAll(fixes, async ({ claim, commits }) => {
      const arrivals = await mapAll(commits, async (citation) => {
        const sha = locations.get(citation)?.sha;
        const at = sha && (await timeline.arrivalOf(sha, repository))?.by;
        return sha && at && at < answers.at ? { sha, at } : undefined;
      });
      const [first] = arrivals;
      if (!first || arrivals.length < commits.length) return undefined;
      return {
        line: claim.line,
        claim,
        message: `The reply gives ${hash(first.sha)} as the fix, but that was pushed before the comment that it answers.`,
        fix: 'Push the fix and cite its commit, or say that it was already fixed.',
        timeline: [
          { at: first.at, event: `${hash(first.sha)} pushed` },
          { at: answers.at, event: 'comment posted' },
        ],
      };
    });
  },
});
