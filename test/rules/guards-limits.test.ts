// What was not read is neither held against a report nor taken for its excuse.
import { expect, test } from 'vitest';
import { readFiles } from '../../src/change/read.js';
import { branchOf, said } from '../support/changes.js';
import { outcome } from '../support/fixtures.js';

const files = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));

/** The paths that are left unread, where every file has these bytes. */
async function unreadAmong(paths, bytes) {
  const entries = paths.map((path) => ({ path, sha: 'tip', after: path }));
  const read = await readFiles({ content: async () => bytes }, entries, false);
  return read.filter(({ limit }) => limit).map(({ path }) => path);
}
const numbered = (count, ending) => Array.from({ length: count }, (_, n) => `${n}.${ending}`);
const TWO_MIB = Buffer.alloc(2 * 2 ** 20, 'x');

test('no more than 48 MiB is read, and tables have 4 MiB of their own', async () => {
  expect(await unreadAmong([...numbered(3, 'csv'), ...numbered(25, 'js')], TWO_MIB)).toEqual(['24.js', '2.csv']);
});

test('no file is read after 300,000 changed lines, and a table comes last', async () => {
  expect(await unreadAmong(['a.csv', 'yarn.lock', 'a.js'], Buffer.from('x\n'.repeat(150_000)))).toEqual(['a.csv']);
});

test('a search that was cut off cannot tell that nothing defines a name', async () => {
  const after = { 'test/a.test.js': "it('works', () => applyDiscount());" };
  const among = (count) =>
    said(
      'Added `applyDiscount`',
      files(count, (n) => [`lib/${n}.js`, `${n}`]),
      after,
    );
  expect([await among(10), await among(1501)]).toEqual(['missing-symbol', 'missing-symbol?']);
});

test('a claim that a later commit may have moved into an unread file is not outdated', async () => {
  const m = branchOf({}, { 'src/a.js': 'export class CouponBook {}' });
  const [text, at] = [m.proved('- Added `CouponBook`'), m.wait()];
  m.commit('Bundle', { 'src/a.js': null, 'src/all.js': 'export class CouponBook {}\n'.repeat(80_000) });
  expect(outcome(await m.judge(text, { written: { kind: 'posted', from: at, to: at } }))).not.toMatch(
    /rejected|outdated/,
  );
});

test('a long run of Python comments hides no code', async () => {
  const code = `def add_tax(a):\n${'    # a = 1\r\n'.repeat(50)}    return a\n\ndef refund_all(a):\n    return a\n`;
  expect(await said('Added `refund_all`', {}, { 'a.py': code })).toBe('a.py:54');
});
