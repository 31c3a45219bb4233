import { describe, expect } from 'vitest';
import { branchOf, said } from '../support/changes.js';
import { outcome, test } from '../support/fixtures.js';
import { MemoryForge } from '../support/memory-forge.js';

const AGENT = 'devin-ai-integration[bot]';
const BOOK = 'export class CouponBook {\n  applyDiscount(cart) {\n    return cart.sum - 5;\n  }\n}\n';
const WITH_BOOK = { 'src/book.js': BOOK };
const TESTS =
  "it('adds', () => {\n  expect(add(1)).toBe(1);\n});\nit('rounds', () => {\n  expect(round(1.2)).toBe(1);\n});\n";
const manifest = (dependencies) => ({ 'package.json': JSON.stringify({ dependencies }, null, 1) });

test.for([
  // Added
  [
    'Added `applyDiscount`',
    {},
    { 'src/a.js': "import { applyDiscount } from './b';", 'src/b.js': '\nexport function applyDiscount() { go(); }' },
    'src/b.js:2',
  ],
  ['Added `applyDiscount`', WITH_BOOK, { 'src/book.js': null, 'lib/book.js': BOOK }, 'unchecked'],
  ['Added `applyDiscount`', WITH_BOOK, { 'src/book.js': BOOK.replace('5', '6') }, 'unchecked'],
  ['Added `applyDiscount`', {}, { 'src/a.go': 'package a\nfunc f() { applyDiscount() }' }, 'missing-symbol?'],
  ['Added `applyDiscount`', {}, { 'A.kt': 'fun f() {\n  val x = applyDiscount()\n}' }, 'missing-symbol?'],
  ['Added `applyDiscount`', {}, { 'test/a.test.js': "it('works', () => applyDiscount());" }, 'missing-symbol'],
  ['Added `applyDiscount`', {}, { 'src/a.js': '// TODO applyDiscount\ngo();' }, 'missing-symbol'],
  ['Added `applyDiscount` to the checkout', WITH_BOOK, { 'src/a.js': 'book.applyDiscount(cart);' }, 'unchecked'],
  ['Added `applyDiscount` to `src/a.js`', WITH_BOOK, { 'src/a.js': 'book.applyDiscount(cart);' }, 'src/a.js:1'],
  ['Plugged `applyDiscount` into `src/a.js`', {}, { ...WITH_BOOK, 'src/a.js': 'go();' }, 'missing-symbol'],
  ['Added a `--no-coupons` flag', {}, { 'src/a.js': "cli.option('--no-coupons');" }, 'src/a.js:1'],
  ['Added `GET /coupons/:id`', {}, { 'src/a.js': "app.get('/coupons/:id', show);" }, 'src/a.js:1'],
  ['Added a `coupon_code` column', {}, { 'db/a.sql': 'ALTER TABLE a\n ADD coupon_code TEXT;' }, 'db/a.sql:2'],
  ['Adds a small `GiftCard` abstraction', {}, WITH_BOOK, 'missing-symbol'],
  ['Initial implementation of `GiftCard`', {}, WITH_BOOK, 'missing-symbol?'],
  ['Cap refunds at `MAX_REFUND_CENTS`', {}, WITH_BOOK, 'missing-symbol?'],
  [
    'Added tests for `applyDiscount`',
    WITH_BOOK,
    { 'test/a.test.js': "it('works', () => applyDiscount());" },
    'test/a.test.js:1',
  ],
  [
    'Bumped it\n\n## [2.1.0](https://example.com/v2) (2026-01-05)\n### Features\n- Added `GiftCard`',
    {},
    WITH_BOOK,
    'unchecked',
  ],
  ['Bumped it\n\n## 2.1.1 The gift cards\n- Added `GiftCard`', {}, WITH_BOOK, 'missing-symbol'],
  ['Created `src/book.js`', WITH_BOOK, { 'src/book.js': `${BOOK}go();` }, 'unchecked'],
  ['Updated the README', {}, WITH_BOOK, 'missing-file'],
  ['Updated the changelog', {}, { '.changeset/odd-cats.md': 'Coupons' }, '.changeset/odd-cats.md:1'],
  ['Added `send_all()`', {}, { 'a.h': 'int send_all(int n);' }, 'unchecked'],
  // Changed
  ['Refactored `applyDiscount`', WITH_BOOK, { 'src/book.js': BOOK.replace('5', '6') }, 'src/book.js:2'],
  ['Refactored `applyDiscount`', WITH_BOOK, { 'src/book.js': `${BOOK.replaceAll('  ', '\t')}// Done` }, 'unchecked'],
  // Removed
  ['Removed `applyDiscount`', WITH_BOOK, { 'src/book.js': 'export class CouponBook {}' }, 'src/book.js:2'],
  ['Removed `applyDiscount`', WITH_BOOK, { 'src/book.js': BOOK.replace('(cart)', '(cart, day)') }, 'not-removed'],
  ['Removed `applyDiscount`', WITH_BOOK, { 'src/book.js': null, 'lib/book.js': BOOK }, 'not-removed'],
  [
    'Removed `applyDiscount`',
    { ...WITH_BOOK, 'src/a.js': 'book.applyDiscount();' },
    { 'src/a.js': 'go();' },
    'unchecked',
  ],
  [
    'Removed the `applyDiscount` method',
    { ...WITH_BOOK, 'src/a.js': 'book.applyDiscount();' },
    { 'src/a.js': 'go();' },
    'not-removed',
  ],
  [
    'Removed `applyDiscount` from `src/a.js`',
    { ...WITH_BOOK, 'src/a.js': 'book.applyDiscount();' },
    { 'src/a.js': 'go();' },
    'src/a.js:1',
  ],
  ['Removal of the `applyDiscount` shim', {}, WITH_BOOK, 'not-removed?'],
  ['Deleted `old/`', { 'old/a.js': 'a', 'old/b.js': 'b' }, { 'old/a.js': null }, 'not-removed'],
  ['Deleted `old/`', { 'old/a.js': 'a', 'x/old/b.js': 'b' }, { 'old/a.js': null }, 'old/a.js:gone'],
  ['Deleted `src/book.js`', WITH_BOOK, { 'src/book.js': null, 'lib/coupons.js': BOOK }, 'unchecked'],
  // Values
  ['Raised `LIMIT` from 5 to 3,000', { 'a.js': 'const LIMIT = 5;' }, { 'a.js': 'const LIMIT = 3_000;' }, 'a.js:1'],
  [
    'Raised `LIMIT` to 9',
    { 'a.js': 'const LIMIT = 5;' },
    { 'a.js': 'const LIMIT = 6;\nconst OTHER = 9;' },
    'wrong-value',
  ],
  ['`LIMIT`: 5 -> 9', { 'a.js': 'const LIMIT = 5;' }, { 'a.js': 'const LIMIT = 6;' }, 'wrong-value?'],
  ['Set `strict` to `true`', { 'a.json': '{}' }, { 'a.json': '{ "strict": false }' }, 'wrong-value'],
  ['Bump dinero to 2.1', manifest({ dinero: '1.0.0' }), manifest({ dinero: '^2.1.4' }), 'package.json:3'],
  [
    'Bump dinero to 2.1.0',
    manifest({ dinero: '1.0.0', pg: '2.0.0' }),
    manifest({ dinero: '1.1.0', pg: '2.1.0' }),
    'wrong-value',
  ],
  ['Bumped `chi` to v5.2.0', { 'go.mod': 'x.io/chi/v5 v5.0.0' }, { 'go.mod': 'x.io/chi/v5 v5.1.0' }, 'wrong-value'],
  // Tests
  ['Added tests', {}, { 'a.test.js': TESTS }, 'a.test.js:1'],
  [
    'Added tests',
    { 'a.test.js': TESTS },
    { 'a.test.js': TESTS.slice(0, TESTS.indexOf("it('r")) },
    'weakened-tests? missing-tests',
  ],
  ['Added tests', {}, { 'a.test.js': TESTS.replaceAll('it(', 'it.skip(') }, 'missing-tests'],
  ['Added tests', { 'a.test.js': TESTS }, { 'a.test.js': null, 'b.test.js': TESTS }, 'missing-tests'],
  [
    'Added a test case',
    { 'a.test.js': TESTS },
    { 'a.test.js': TESTS.replace('\n});', '\n  expect(add(2)).toBe(2);\n});') },
    'unchecked',
  ],
  ['Added nine tests', {}, { 'a.test.js': TESTS }, 'count-mismatch?'],
  ['Added nine tests', {}, { 'a.test.js': TESTS.replace('it(', 'it.each(ROWS)(') }, 'unchecked'],
  // Scope
  ['Every file in this diff is documentation', {}, WITH_BOOK, 'scope-mismatch'],
  ['Docs only', WITH_BOOK, { 'src/book.js': `// Coupons\n${BOOK}` }, 'unchecked'],
  ['Docs only', { 'a.py': 'Q = "SELECT"' }, { 'a.py': 'Q = "DELETE"' }, 'scope-mismatch'],
  ['Shops can add coupons without changing any code', {}, WITH_BOOK, 'unchecked'],
  ['`src/book.js`: same fix', {}, WITH_BOOK, 'src/book.js:1'],
  ['Kept `src/book.js` exactly the same', {}, WITH_BOOK, 'scope-mismatch'],
])('%s: %#', async ([claim, before, after, expected]) => expect(await said(claim, before, after)).toBe(expected));

describe('a limit excuses nothing', () => {
  const pages = Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`docs/${n}.md`, `${n}`]));
  const LARGE = '1234567,Springfield\n'.repeat(112_000);
  test.for([
    ['Added `GiftCard`', 'yarn.lock', 'missing-symbol'],
    ['Added `GiftCard`', 'data/towns.csv', 'missing-symbol'],
    ['Added `GiftCard`', 'data/towns.json', 'missing-symbol'],
    ['Added `refund_all`', 'data/towns.csv', 'missing-symbol'],
    ['Added `refund_all`', 'test/towns.csv', 'missing-symbol'],
    ['Added `GiftCard` to `src/book.js`', 'src/towns.js', 'missing-symbol'],
    ['Added tests', 'data/towns.csv', 'missing-tests'],
    // These the file could bear out.
    ['Added `GiftCard`', 'src/towns.js', 'missing-symbol?'],
    ['Added `post_code` to `data/towns.csv`', 'data/towns.csv', 'missing-symbol?'],
  ])('%s, beside a large %s', async ([claim, path, expected]) =>
    expect(await said(claim, {}, { ...WITH_BOOK, [path]: LARGE })).toBe(expected),
  );
  test('a large table by itself may have a column, but no function', async () => {
    const beside = (claim) => said(claim, {}, { 'data/towns.csv': LARGE });
    expect(await beside('Added `post_code`')).toBe('missing-symbol?');
    expect(await beside('Added `refundAll`')).toBe('missing-symbol');
  });
  test('code is read before a thousand pages, and no page can define a class', async () => {
    expect(await said('Docs only', {}, { ...pages, ...WITH_BOOK })).toBe('scope-mismatch');
    expect(await said('Added `GiftCard`', {}, { ...pages, ...WITH_BOOK })).toBe('missing-symbol');
  });
  test('source with a NUL is still source', async () => {
    const after = { 'src/book.js': `const END = '\0';\n${BOOK}` };
    expect(await said('Added `GiftCard`', {}, after)).toBe('missing-symbol');
    expect(await said('Added `CouponBook`', {}, after)).toBe('src/book.js:2');
  });
});

describe('a description that the branch has outgrown', () => {
  const open = (m, body = '- Added `CouponBook`') =>
    new MemoryForge(m, body, { author: AGENT, config: 'proof: supplied' });

  test.for([
    ['- Added `CouponBook`', { 'src/book.js': 'export class GiftCard {}' }],
    ['- Added `src/book.js`', { 'src/book.js': null, 'src/a.js': '1' }],
    ['- Added `CouponBook`\n- No changes to `src/products.js`', { 'src/products.js': '1' }],
  ])('is outdated: %j', async ([body, later]) => {
    const m = branchOf({}, WITH_BOOK);
    const forge = open(m, body);
    expect(outcome(await forge.run())).toBe('verified');
    m.commit('Review', later);
    expect(outcome(await forge.run())).toBe('rejected: outdated-report');
  });

  test('is not, where the base has taken the work', async () => {
    const m = branchOf({}, WITH_BOOK);
    const forge = open(m);
    m.commit('Rest', { 'src/a.js': '1' }, { onto: m.onMain('The same', WITH_BOOK) });
    expect(outcome(await forge.run())).toBe('verified: unreported-commits (note)');
  });
});

test('a file that the base already holds is no change', async () => {
  const m = branchOf({}, { ...WITH_BOOK, 'docs/a.md': 'a' });
  m.onMain('The same', WITH_BOOK);
  const result = await m.judge(m.proved('- Added `CouponBook`\n- Docs only'));
  expect([outcome(result), result.reports[0].claims[0].support]).toEqual(['verified', 'unchecked']);
});
