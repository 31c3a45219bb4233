import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../src/git/history.js';

/** Commit `n` has parents among the lower numbers. */
const graphs = fc
  .array(fc.array(fc.nat(), { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 30 })
  .map((picks) => picks.map((pick, n) => (n === 0 ? [] : [...new Set(pick.map((each) => each % n))])));

test('with any part of the graph loaded, ancestry is either right or marked undecided', () => {
  const property = fc.property(graphs, fc.array(fc.nat()), fc.nat(), fc.nat(), (parents, hidden, one, other) => {
    const reaches = (tip, sha) => tip === sha || parents[tip].some((parent) => reaches(parent, sha));
    const [tip, sha] = [one % parents.length, other % parents.length];
    const isHidden = (n) => n !== tip && n !== sha && hidden.some((each) => each % parents.length === n);
    const history = new History(parents.flatMap((own, n) => (isHidden(n) ? [] : [[n, ...own].join(' ')])));
    const answer = history.reaches(String(tip), String(sha));
    if (!history.isUndecided) expect(answer).toBe(reaches(tip, sha));
    if (hidden.length === 0) expect(history.isUndecided).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
