import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, vi } from 'vitest';
import { Change } from '../../src/change/change.js';
import { linesOnlyIn } from '../../src/change/lines.js';
import { scanLines } from '../../src/change/parse/lines.js';
import { readFiles } from '../../src/change/read.js';
import { testChanges } from '../../src/change/tests.js';
import { Version } from '../../src/change/version.js';
import { said } from '../support/changes.js';
import { test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';
import { DATA_SAMPLES, SAMPLES } from '../support/languages.js';
import { ROOT } from '../support/project.js';

describe.each(Object.entries(SAMPLES))('%s', (path, text) => {
  const name = (words) => new RegExp(words.replace(' ', '_?'), 'i').exec(text)[0];
  test.for([
    [`Added \`${name('send again')}\``, `${path}:3`],
    [`Set \`${name('max tries')}\` to 30`, `${path}:1`],
    [`Set \`${name('max tries')}\` to 45`, 'wrong-value'],
    [`Added a \`${name('send never')}\` function`, 'missing-symbol'],
    [`Implemented \`${name('send later')}\``, 'unfinished-code'],
    [`Added \`${name('send later')}\` as a stub`, 'unchecked'],
  ])('%s', async ([claim, expected]) => expect(await said(claim, {}, { [path]: text })).toBe(expected));
});

test.for(Object.entries(DATA_SAMPLES))('the keys of %s', async ([path, text]) => {
  const before = { [path]: text.replace('30', '5') };
  expect(await said('Raised `maxTries` to 30', before, { [path]: text })).toBe(`${path}:2`);
  expect(await said('Raised `maxTries` to 31', before, { [path]: text })).toBe('wrong-value');
});

test('each bundle finds its grammars and its parsers', async ({ p }) => {
  const data = Object.entries(DATA_SAMPLES).map(([path, text], at) => [path, text.replace('maxTries', `limit_${at}`)]);
  p.work.commit('Retry', { 'src/net.ts': SAMPLES['src/a.ts'], ...Object.fromEntries(data) });
  p.work.push();
  const claims = ['Added the `sendAgain` method', ...data.map((_, at) => `Set \`limit_${at}\` to 30`)];
  const report = p.report(claims.map((claim) => `${claim} (${p.work.sha()})`));
  const { verify } = await import(pathToFileURL(join(ROOT, 'dist/index.js')));
  const results = [
    await verify({ repo: p.work.directory, report }),
    JSON.parse((await p.work.cli(['check', '-', '--format', 'json'], { input: report, isBundled: true })).stdout),
    await (await GitHub.start(p, report, { author: AGENT })).run({ isBundled: true }),
  ];
  for (const { reports } of results)
    expect(reports[0].claims.map(({ support }) => support)).toEqual(claims.map(() => 'confirmed'));
});

test('a file is parsed only for a question that its text leaves open', () => {
  const parse = vi.fn(() => scanLines('function total() {}', 'a.js'));
  const version = new Version('function total() {}', parse);
  const [line] = linesOnlyIn(version, undefined);
  expect([line.text, version.imports, version.has('tax'), version.definitionsOf('tax')]).toEqual([
    version.text,
    [],
    false,
    [],
  ]);
  expect(parse).not.toHaveBeenCalled();
  expect([version.definitionsOf('total').length, line.code, parse.mock.calls.length]).toEqual([1, version.text, 1]);
});

describe('lines stand in', () => {
  const CLASS = 'export class CouponBook {}\n';
  test.for([
    ['a file that does not parse', `const = {{{ <%= top %>\n${CLASS}`],
    ['a file over the limit for parsing', `\n${CLASS}${'step(1);\n'.repeat(60_000)}`],
    ['a file that is nested without end', `\n${CLASS}x = ${'[(\n'.repeat(100_000)}`],
  ])('for %s', async ([, text]) =>
    expect(await said('Added `CouponBook`', {}, { 'src/a.ts': text })).toBe('src/a.ts:2'),
  );

  test('for data that is not valid', async () => {
    expect(await said('Added `coupon_limit`', {}, { 'a.toml': '[[\ncoupon_limit = 3\n' })).toBe('a.toml:2');
  });
});

test.for([
  [
    'a.test.ts',
    "it('a', () => { expect(1); });\nit.skip('b', () => {});\ndescribe.skip('s', () => { it('c', () => {}); });\nit.skipIf(x)('d', () => {});",
  ],
  [
    'test_a.py',
    "def test_a():\n  assert 1\n@pytest.mark.skip\ndef test_b(): pass\ndef test_c():\n  pytest.skip('x')\n@skipIf(x)\ndef test_d(): pass\n@fixture\ndef test_data(): pass",
  ],
  [
    'a_test.go',
    'package a\nfunc TestA(t *testing.T) { t.Fatal() }\nfunc TestB(t *testing.T) { t.Skip("x") }\nfunc TestC(t *testing.T) { t.SkipNow() }\nfunc TestD(t *testing.T) { if x { t.Skip() } }',
  ],
  [
    'src/a.rs',
    '#[test]\nfn a() { assert!(x); }\n#[test]\n#[ignore]\nfn b() {}\n#[ignore = "x"]\n#[tokio::test]\nasync fn c() {}\n#[test]\n#[cfg_attr(miri, ignore)]\nfn d() {}\nfn e() {}',
  ],
  [
    'CartTest.java',
    'class ATest { @Test void a() { assertTrue(x); } @Disabled @Test void b() {} @Test @Ignore("x") void c() {} @DisabledOnOs(X) @Test void d() {} }',
  ],
  [
    'CartTests.cs',
    'class ATests { [Fact] void A() { Assert.True(x); } [Fact(Skip = "x")] void B() {} [Test, Ignore("x")] void C() {} [Theory] void D() {} }',
  ],
  [
    'a_test.cc',
    'TEST(S, A) { EXPECT_EQ(1, 1); }\nTEST(S, DISABLED_B) {}\nTEST_F(S, C) { GTEST_SKIP(); }\nTEST_CASE("d") {}',
  ],
  [
    'a_spec.rb',
    "it 'a' do\n  expect(1)\nend\nxit 'b' do\nend\nit 'c' do\n  skip 'x'\nend\nit 'd' do\n  skip 'x' if y\nend",
  ],
  [
    'CartTest.kt',
    'class ATest {\n  @Test\n  fun a() {\n    assertTrue(x)\n  }\n  @Ignore\n  @Test\n  fun `b b`() {}\n  @Test @Disabled fun c() {}\n  @Test fun d() {}\n}',
  ],
])('the tests of %s, and which are skipped outright', async ([path, text], { m }) => {
  const sha = m.full(m.commit('Test', { [path]: text }));
  const files = await readFiles(
    m.repository,
    (await m.repository.changes(sha)).map((entry) => ({ ...entry, sha })),
  );
  const { added } = testChanges(new Change(files));
  expect([added.map(({ skipped }) => skipped === 'yes'), added[0].assertions]).toEqual([[false, true, true, false], 1]);
});
