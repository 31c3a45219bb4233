// Each row is an honest report that one condition in src/match or src/change spares, and is named after it.
import { expect } from 'vitest';
import { parseReport } from '../../src/report/parse.js';
import { branchOf, judgeChange, said } from '../support/changes.js';
import { finding, findingsOf, test } from '../support/fixtures.js';

const lines = (count, make) => Array.from({ length: count }, (_, n) => `${make(n)}\n`).join('');
const CODE = { 'src/a.js': 'go();\n' };
const BOOK = `export class CouponBook {}\n${lines(6, (n) => `export const step${n} = ${n};`)}`;
const THROWS = '    def apply_discount(self):\n        raise NotImplementedError\n';
const LFS = 'version https://git-lfs.github.com/spec/v1\noid sha256:ab\n';
const asserting = (count) => ({
  'a.test.js': `it('adds', () => {\n${lines(count, (n) => `  expect(add(${n})).toBe(${n});`)}});\n`,
});
const faultsOf = (result) =>
  findingsOf(result)
    .filter(({ severity }) => severity !== 'note')
    .map(({ rule, severity }) => rule + (severity === 'error' ? '' : '?'))
    .join(' ');

// biome-ignore format: one row a line
test.for([
  ['an edited rename', 'Only `src/coupons.js` changed', { 'src/book.js': BOOK }, { 'src/book.js': null, 'src/coupons.js': `${BOOK}go();\n` }],
  ['an abstract method', 'Added `apply_discount`', {}, { 'a.py': `class Coupon(ABC):\n${THROWS}` }],
  ['seconds against milliseconds', 'Raised `TIMEOUT` to 9', { 'a.js': 'const TIMEOUT = 5000;' }, { 'a.js': 'const TIMEOUT = 9000;' }],
  ['a derived flag', 'Added `--dry-run`', {}, { 'a.py': 'def main(dry):\n    go(dry)\n', 'README.md': 'Use --dry-run.\n' }],
  ["a changelog's removal", 'Removed `applyDiscount`', {}, { ...CODE, 'CHANGELOG.md': '- Removed applyDiscount\n' }],
  ['nearly the count of lines', 'Added the steps: 108 insertions', {}, { 'a.js': lines(100, (n) => `go(${n});`) }],
  ['the loss of a few assertions', 'Added `src/a.js`', asserting(4), { ...CODE, ...asserting(3) }],
  ['lines of an unread file', 'Added the steps: 108 insertions', {}, { 'a.csv': '1234567,Springfield\n'.repeat(112_000) }],
  ['a merge that is not needed', 'Merged main into this branch', {}, CODE],
  ['a name that was there', '`applyDiscount` is already defined in `src/b.js`', { 'src/b.js': 'book.applyDiscountOnce();' }, CODE],
  ['a handoff', 'Updated `HANDOFF.md`', {}, CODE],
  ['a path taken off a list', 'Removed `src/b.js`', { 'src/b.js': 'b', 'list.json': '["src/b.js"]' }, { 'list.json': '[]' }],
  ['a file that is gone already', 'Deleted `src/b.js`', {}, CODE],
  ['a name that was a file', 'Removed `CouponBook`', { 'src/CouponBook.vue': '<p />' }, { ...CODE, 'src/CouponBook.vue': null }],
  ['a removal from a file in LFS', 'Removed `old_price` from `data/a.json`', { 'data/a.json': LFS }, { 'data/a.json': `${LFS}size 2\n` }],
  ['a name in a file in LFS', 'Added `new_price` to `data/a.json`', {}, { ...CODE, 'data/a.json': LFS }],
  ["something of a name's", 'Removed the `CouponBook` workaround', { 'src/a.js': `${BOOK}go();` }, { 'src/a.js': BOOK }],
  ['tooling is no code', 'No code changes', {}, { 'scripts/a.js': 'go();' }],
  ['tests that lose a line', 'Updated the tests', asserting(4), asserting(3)],
  ['the jobs of CI', 'Updated the tests', {}, { '.github/matrix.json': '[20, 22]' }],
  ['a heading in a named page', 'Added the `GiftCard` class to `docs/a.md`', {}, { ...CODE, 'docs/a.md': '# GiftCard\n' }],
  ['a plain word', 'Added `retry`', {}, { 'src/a.js': '// retry\ngo();' }],
  ["a library's name", 'Added `QueryClient`', {}, { 'src/a.js': "import { QueryClient } from 'query';\ngo(new QueryClient());" }],
  ['a name in documents alone', 'Added `gift_card`', {}, { 'docs/a.md': 'Use gift_card.\n' }],
  ['a value at a use', 'Set `retries` to 9', { 'a.js': 'let retries = 5;' }, { 'a.js': 'let retries = 5;\nretries ||= 9;' }],
  ['a version in a path', 'Bumped dinero to 2.1.4', {}, { 'vendor/dinero-2.1.4/a.js': 'go();' }],
])('no finding for %s', async ([, ...change]) => expect(faultsOf(await judgeChange(...change))).toBe(''));

// biome-ignore format: one row a line
test.for([
  ["a sibling's file", 'Updated `api/src/routes.js`', {}, CODE, 'missing-file?'],
  ['a file that a list names', 'Added `icons/a.svg`', {}, { 'list.json': '["icons/a.svg"]' }, 'missing-file?'],
  ['namesakes', 'Deleted `index.js`', { 'a/index.js': 'a', 'b/index.js': 'b' }, CODE, 'not-removed?'],
  ['tooling beside documents', 'Docs only', {}, { 'scripts/a.js': 'go();' }, 'scope-mismatch?'],
  ['a page beside the named file', 'Only `src/a.js` changed', {}, { ...CODE, 'docs/a.md': 'a' }, 'scope-mismatch?'],
])('only a warning for %s', async ([, claim, before, after, expected]) => expect(await said(claim, before, after)).toBe(expected));

// biome-ignore format: one row a line
test.for([
  ['a method that only throws', 'Added `apply_discount`', {}, { 'a.py': `class Coupon:\n${THROWS}` }, 'unfinished-code'],
  ['another number', 'Raised `TIMEOUT` to 9', { 'a.js': 'const TIMEOUT = 5000;' }, { 'a.js': 'const TIMEOUT = 8000;' }, 'wrong-value'],
  ['far from the count of lines', 'Added the steps: 150 insertions', {}, { 'a.js': lines(100, (n) => `go(${n});`) }, 'count-mismatch?'],
  ['the loss of half the assertions', 'Added `src/a.js`', asserting(4), { ...CODE, ...asserting(2) }, 'weakened-tests?'],
])('but a finding for %s', async ([, claim, before, after, expected]) => expect(await said(claim, before, after)).toBe(expected));

test('a file that lacks a name is not said to have it only in no files', async () => {
  const result = await judgeChange('Added a `CouponBook` check to `src/a.js`', {}, CODE);
  expect(finding(result, 'missing-symbol').message).not.toMatch(/ \.$/);
});

test('only a merge of the base is held against the base', async () => {
  const m = branchOf({}, CODE);
  m.onMain('Go on');
  const faultsFor = async (name) => faultsOf(await m.judge(m.proved(`- Merged ${name} into this branch`)));
  expect([await faultsFor('main'), await faultsFor('develop')]).toEqual([
    expect.stringContaining('false-merge'),
    expect.not.stringContaining('false-merge'),
  ]);
});

test('the work that a handoff tells of may lie elsewhere', async () => {
  const m = branchOf({}, CODE);
  const text = m.proved('- Added `GiftCard`');
  const severityIn = async (fields) => finding(await m.judge(text, fields), 'missing-symbol').severity;
  const handoff = { source: { kind: 'handoff', path: 'HANDOFF.md' }, handoff: parseReport(text) };
  expect([await severityIn({}), await severityIn(handoff)]).toEqual(['error', 'warning']);
});
