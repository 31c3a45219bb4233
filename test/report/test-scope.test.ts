import { expect, test } from 'vitest';
import { parseReport } from '../../src/report/parse.js';
import { readTestCount, readTestScope } from '../../src/report/test-scope.js';

test.for([
  ['The full test suite passes', { isWhole: true, kinds: ['tests'] }],
  ['`go test ./...` is green', { isWhole: true, commands: [['go', 'test', './...']] }],
  ['`cd api && ./gradlew test` passes', { isWhole: true, commands: [['./gradlew', 'test']] }],
  ['`pytest tests/` passes', { isWhole: true }],
  ['Lint and the integration tests pass', { isWhole: false, kinds: ['tests', 'lint'], suites: ['integration'] }],
  ['The 9 billing tests pass', { isWhole: false, parts: ['billing'] }],
  ['The tests in billing pass', { isWhole: false, parts: ['billing'] }],
  ['`pytest -k refund` passes', { isFiltered: true }],
  ['`cargo test refund` passes', { isFiltered: true }],
  ['`go test ./cart` passes', { isFiltered: true }],
  ['The regression test passes', { isFiltered: true }],
  ['`mix sobelow` is clean', { isFiltered: true }],
  ['`src/format.test.ts` passes', { kinds: ['tests'], files: ['src/format.test.ts'] }],
  ['`tests/test_cart.py::test_empty` passes', { files: ['tests/test_cart.py'], tests: ['test_empty'] }],
  ['`TestCart*` and `*.test.ts` pass', { isFiltered: true, files: [], tests: [] }],
])('the scope of %s', ([text, scope]) => {
  expect(readTestScope(text)).toMatchObject(scope);
});

test.for([
  ['All 1,204 tests pass', 1204],
  ['31/31 unit tests are passing', 31],
  ['`pytest`: 56 passed, 2 skipped', 56],
  ['The suite is green (88 tests)', 88],
  ['Added 3 tests, and the suite is green', undefined],
  ['The Node 20 tests pass', undefined],
  ['4 test files pass', undefined],
  ['12 passed in web and 30 passed in api', undefined],
])('the count of %s', ([text, count]) => {
  expect(readTestCount(text)).toBe(count);
});

test('a sentence and a row carry their count and scope', () => {
  const { claims } = parseReport('All 31 tests pass.\n\n| Suite | Passed | Failed |\n|-|-|-|\n| integration | 7 | 0 |');
  expect(claims).toMatchObject([
    { testCount: 31, testScope: { isWhole: true } },
    { testCount: 7, testScope: { suites: ['integration'] } },
  ]);
});
