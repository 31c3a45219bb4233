import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTestOutput, runsTests } from '../../src/report/test-output.js';

// Each is a real run of four tests, of which one is skipped. In the second of each pair, one fails.
const FOLDER = new URL('../fixtures/runners/', import.meta.url);
const outputOf = (name) => readFileSync(new URL(name, FOLDER), 'utf8');
const tail = (text, count) => text.trimEnd().split('\n').slice(-count).join('\n');

describe.for(readdirSync(FOLDER))('%s', (name) => {
  const output = outputOf(name);
  const isFailed = name.includes('.failed');
  const hasTotals = !name.startsWith('go') && name !== 'gradle.passed.txt';

  test('gives its totals', () => {
    const totals = hasTotals ? { passed: isFailed ? 2 : 3, failed: isFailed ? 1 : 0, skipped: 1 } : {};
    expect(readTestOutput(output)).toMatchObject({ isFailed, hasTotals, ...totals });
    expect(readTestOutput(output.replaceAll('\n', '\r\n'))).toEqual(readTestOutput(output));
  });

  test('never gives the other outcome, wherever tail cuts it', () => {
    const outcomes = output.split('\n').map((_, at) => readTestOutput(tail(output, at + 1))?.isFailed);
    expect(outcomes).not.toContain(!isFailed);
    expect(readTestOutput(tail(output, 15))).toMatchObject({ isFailed });
  });
});

test.for([
  ['vitest', 'files', 'test/cart.test.js'],
  ['vitest-colour', 'tests', 'adds an item'],
  ['jest-colour', 'files', 'test/cart.test.js'],
  ['jest', 'tests', 'adds an item'],
  ['node-tap', 'tests', 'adds an item'],
  ['node-spec-colour', 'tests', 'adds an item'],
  ['pytest', 'files', 'tests/test_cart.py'],
  ['pytest-colour', 'tests', 'test_adds_an_item'],
  ['unittest', 'tests', 'test_adds_an_item'],
  ['go-verbose', 'tests', 'TestAddsAnItem'],
  ['cargo-colour', 'tests', 'adds_an_item'],
])('%s names its %s', ([runner, key, name]) => {
  expect(readTestOutput(outputOf(`${runner}.passed.txt`))[key]).toContain(name);
});

// These are written after the runners' formats.
test.for([
  [
    'Passed!  - Failed:     0, Passed:     3, Skipped:     1, Total:     4, Duration: 9 ms - Shop.dll (net8.0)',
    3,
    false,
  ],
  [
    'Failed!  - Failed:     1, Passed:     2, Skipped:     1, Total:     4, Duration: 9 ms - Shop.dll (net8.0)',
    2,
    true,
  ],
  ['Test summary: total: 4, failed: 1, succeeded: 2, skipped: 1, duration: 0.8s', 2, true],
  ['web:test:  Tests  5 passed (5)\npackages/api test:  Tests  1 failed | 2 passed (3)', 7, true],
  [' Test Files  1 failed | 1 passed (2)\n      Tests  5 passed (5)', 5, true],
  ['      Tests  5 passed | 1 expected fail (6)', 5, false],
  ['Test Suites: 1 failed, 1 passed, 2 total\nTests:       5 passed, 5 total', 5, true],
  ['=== 5 passed, 2 xfailed, 3 warnings in 1.20s ===', 5, false],
  ['=== 1 error in 0.20s ===', 0, true],
  ['Ran 5 tests in 0.1s\n\nOK (expected failures=1)', 5, false],
  ['FAIL\tshop/cart [build failed]', 0, true],
  ['FAIL\nerror: 3 failed logins\n=== 5 passed in 1.20s ===', 5, false],
])('%j', ([output, passed, isFailed]) => {
  expect(readTestOutput(output)).toMatchObject({ passed, isFailed });
});

test('keeps the count of each crate', () => {
  expect(readTestOutput(outputOf('cargo.passed.txt')).subtotals).toEqual([2, 1, 0]);
});

test.for(['', 'ok', 'FAIL', '3 failed logins', 'BUILD SUCCESSFUL in 2s', 'Found 2 errors in 1 file.'])(
  '%j is no run',
  (text) => {
    expect(readTestOutput(text)).toBeUndefined();
  },
);

test('reads a long output from its end', () => {
  const output = `=== 1 failed in 1s ===\n${'a line of the log\n'.repeat(3_000_000)}=== 5 passed in 1s ===`;
  expect(readTestOutput(output)).toMatchObject({ passed: 5, isFailed: false });
});

test.for(
  `npm test; npm run test:unit; pnpm --filter web test; yarn jest; npx vitest run; CI=1 timeout 60 .venv/bin/pytest -q;
  python3 -m unittest; uv run python -m pytest; node --test; go test ./...; cargo +nightly test; cargo nextest run; ./mvnw -q verify;
  ./gradlew :app:testDebugUnitTest; dotnet test; bundle exec rspec; make -C api test`.split(/;\s+/),
)('%s runs tests', (line) => {
  expect(runsTests(line.split(' '))).toBe(true);
});

test.for(
  `npm install jest; npm run build; cat test; test -f a; grep -r pytest; ./scripts/verify.sh; cargo test --no-run;
  pytest --collect-only; npx vitest list; mvn verify -DskipTests; ./gradlew check -x test; ./gradlew testClasses; go vet`.split(
    /;\s+/,
  ),
)('%s does not plainly', (line) => {
  expect(runsTests(line.split(' '))).toBe(false);
});
