import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CommitGraph } from '../../src/repository/graph.js';

/** Commit `n` has parents among the lower numbers. */
const graphs = fc
  .array(fc.array(fc.nat(), { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 30 })
  .map((picks) => picks.map((pick, n) => (n === 0 ? [] : [...new Set(pick.map((each) => each % n))])));

test('with any part of the graph loaded, ancestry is either right or left open', () => {
  const property = fc.property(graphs, fc.array(fc.nat()), fc.nat(), fc.nat(), (parents, hidden, one, other) => {
    const reaches = (tip, sha) => tip === sha || parents[tip].some((parent) => reaches(parent, sha));
    const [tip, sha] = [one % parents.length, other % parents.length];
    const isHidden = (n) => n !== tip && n !== sha && hidden.some((each) => each % parents.length === n);
    const graph = new CommitGraph(parents.flatMap((own, n) => (isHidden(n) ? [] : [[n, ...own].join(' ')])));
    const answer = graph.reaches(String(tip), String(sha));
    if (answer !== undefined || hidden.length === 0) expect(answer).toBe(reaches(tip, sha));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
