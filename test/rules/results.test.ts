import { describe, expect } from 'vitest';
import { finding, outcome, test } from '../support/fixtures.js';
import { fenced } from '../support/project.js';

const WARNED = 'verified: checks-mismatch (warning)';
const MISSING = 'verified: missing-tests (warning)';
const QUIET = 'verified';
const GOOD = '=== 9 passed in 0.31s ===';
const BAD = '=== 1 failed, 8 passed in 0.31s ===';
const table = (...rows) => ['| Suite | Passed | Failed |', '|-|-|-|', ...rows].join('\n');

/** `jobs` lists the checks, with `!` before each red one. */
function judge(m, text, jobs = '') {
  m.commit('Test the cart', { 'tests/test_cart.py': 'def test_keeps_items():\n    assert keep\n' });
  for (const job of jobs.split(' ').filter(Boolean))
    m.checks.push({ name: job.replace('!', ''), state: job.startsWith('!') ? 'failed' : 'passed' });
  return m.judge(m.proved(`## Summary\n\n- Added cart persistence\n\n## Testing\n\n${text}`), {
    config: { rules: { 'unmentioned-change': 'off' } },
  });
}

describe('a result beside the jobs', () => {
  test.for([
    ['All tests pass.', 'unit !integration', WARNED],
    ['All tests pass.', 'unit !lint', QUIET],
    ['All tests pass.', 'lint !ubuntu', WARNED],
    ['Lint passes.', 'lint !unit', QUIET],
    ['Lint passes.', '!lint unit', WARNED],
    ['The unit tests pass.', '!unit integration', WARNED],
    ['The unit tests pass.', 'unit !integration', QUIET],
    ['The unit tests pass.', '!test', WARNED],
    ['The unit tests pass.', 'unit !test-windows', QUIET],
    ['The integration tests pass.', '!test', QUIET],
    ['The billing tests pass.', 'test-billing !test-search', QUIET],
    ['The billing tests pass.', '!test-billing test-search', WARNED],
    ['`npm test` passes.', 'test !playwright', QUIET],
    ['`npm test` passes.', '!test playwright', WARNED],
    ['`pytest tests/test_cart.py` passes.', '!test', QUIET],
    ['All tests pass on my machine. The integration tests fail in CI.', 'unit !integration', QUIET],
    ['All tests pass on my machine. The integration tests fail in CI.', '!unit !integration', WARNED],
    ['All tests pass. Lint still fails.', '!unit !lint', WARNED],
    ['Lint passes on my machine. CI is failing.', '!lint', QUIET],
    ['8 tests pass, and 1 still fails.', '!unit', QUIET],
    ['- The tests pass. The integration tests fail.', '!unit', QUIET],
    [table('| integration | 7 | 0 |'), 'unit !integration', WARNED],
    [table('| unit | 7 | 0 |'), 'unit !integration', QUIET],
    [table('| integration | 6 | 1 |'), 'unit !integration', QUIET],
    [fenced(`$ pytest\n${GOOD}`), '!test', WARNED],
    [fenced(`$ pytest -k cart\n${GOOD}`), '!test', QUIET],
    [fenced(GOOD), 'test !e2e', QUIET],
    [fenced(`tests/test_cart.py . [100%]\n${GOOD}`), '!test', QUIET],
    ['The tests pass in CI.', '!unit lint', 'rejected: ci-not-green'],
    ['The tests pass in CI.', 'unit !lint', QUIET],
    ['The unit tests pass in CI.', 'unit !e2e', QUIET],
  ])('%j with %s', async ([text, jobs, expected], { m }) => {
    expect(outcome(await judge(m, text, jobs))).toBe(expected);
  });
});

describe("a result beside the report's own output", () => {
  test.for([
    [`The tests pass.\n\n${fenced(`$ pytest\n${BAD}`)}`, WARNED],
    [`The tests pass.\n\n${fenced(BAD)}`, WARNED],
    [`\`pytest\` passes.\n\n${fenced(`$ pytest -q\n${BAD}`)}`, WARNED],
    [`The unit tests pass.\n\n${fenced(`$ pytest tests/unit\n${BAD}`)}`, WARNED],
    [`The unit tests pass.\n\n${fenced(`$ pytest tests/integration\n${BAD}`)}`, QUIET],
    [`\`npm test\` passes.\n\n${fenced(`$ pytest\n${BAD}`)}`, QUIET],
    [`Lint passes.\n\n${fenced(BAD)}`, QUIET],
    [`The tests pass.\n\n${fenced(`$ pytest\n${BAD}\n$ git stash pop\n$ pytest\n${GOOD}`)}`, QUIET],
    [`The tests pass.\n\n${fenced(`# old\n${BAD}\n# new\n${GOOD}`)}`, QUIET],
    [`${fenced(BAD)}\n\nWith the patch, the tests pass.`, QUIET],
    [`${fenced(`$ pytest\n${GOOD}\n$ git stash\n$ pytest\n${BAD}`)}`, QUIET],
    [`The tests pass.\n\n### On the old code\n\n${fenced(BAD)}`, QUIET],
    [`The tests pass. Without the patch, one test fails:\n\n${fenced(BAD)}`, QUIET],
    [`The tests pass.\n\n${fenced('1 thing went wrong')}`, QUIET],
  ])('%j', async ([text, expected], { m }) => {
    expect(outcome(await judge(m, text))).toBe(expected);
  });
});

describe('tests that are said to have passed', () => {
  test.for([
    ['`tests/test_refunds.py` passes.', MISSING],
    ['`test_refunds_twice` passes.', MISSING],
    [fenced(`tests/test_cart.py::test_refunds_twice PASSED\n${GOOD}`), MISSING],
    [fenced(`$ pytest tests/test_refunds.py\n${GOOD}`), MISSING],
    ['`test_cart.py` passes.', QUIET],
    ['`test_keeps_items` passes.', QUIET],
    ['`/tmp/test_scratch.py` passes.', QUIET],
    ['`dist/cart.test.js` passes.', QUIET],
    ['`test_refunds_*` tests pass.', QUIET],
    ['- [ ] `test_refunds_twice` passes', QUIET],
  ])('%j', async ([text, expected], { m }) => {
    expect(outcome(await judge(m, text))).toBe(expected);
  });

  test('are named, without those that exist', async ({ m }) => {
    const result = await judge(m, fenced(`tests/test_cart.py .. [ 50%]\ntests/test_refunds.py .. [100%]\n${GOOD}`));
    expect(finding(result, 'missing-tests').message).toContain('that `tests/test_refunds.py` passed');
  });

  test('may lie in a file that the change leaves alone', async ({ m }) => {
    m.onMain('Test the prices', { 'tests/test_prices.py': 'def test_rounds_up():\n    assert up\n' });
    await m.rebase();
    expect(outcome(await judge(m, '`test_rounds_up` passes.'))).toBe(QUIET);
  });

  test('may lie beyond the files that are searched', async ({ m }) => {
    m.onMain('Grow', Object.fromEntries(Array.from({ length: 1501 }, (_, at) => [`lib/part${at}.py`, 'pass\n'])));
    await m.rebase();
    expect(outcome(await judge(m, '`test_rounds_up` passes.'))).toBe(QUIET);
  });

  test('may have been pushed after the report', async ({ m }) => {
    const text = m.proved('- Added cart persistence\n- `tests/test_late.py` passes');
    const at = m.wait();
    m.commit('Add the test', { 'tests/test_late.py': 'def test_late():\n    assert late\n' });
    expect(
      finding(await m.judge(text, { written: { kind: 'posted', from: at, to: at } }), 'missing-tests'),
    ).toBeUndefined();
  });
});
