import { expect, test } from 'vitest';
import { parseReport } from '../../src/report/parse.js';
import { termsOf } from '../../src/report/terms.js';

test('the letters of a cited hash are not among the words of a report', () => {
  const wordsOf = (hash) => {
    const { stems, opening, pairs } = termsOf([parseReport(`Fixed the facade (${hash}) at midnight`)]);
    return { stems, opening, pairs };
  };
  expect(wordsOf('4bead17')).toEqual(wordsOf('4b1e2d7'));
  expect(wordsOf('4bead17').stems).toContain('facad');
});
