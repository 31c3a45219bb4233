import { describe, expect } from 'vitest';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderSarif } from '../../src/render/sarif.js';
import { branchOf, judgeChange, said } from '../support/changes.js';
import { outcome, test } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';

const CLAIM = 'Added `CouponBook`';
const BOOK = { 'src/book.js': 'export class CouponBook {}\n' };
const TICK = 'src/book.js:1';
const JS =
  "it('adds', () => {\n  expect(add(1)).toBe(1);\n});\nit('rounds', () => {\n  expect(round(1.2)).toBe(1);\n});\n";
const CI = '.github/workflows/test.yml';

const detailsOf = async (before, after, claim = CLAIM) =>
  (await judgeChange(claim, before, { ...BOOK, ...after })).unmentioned.map(({ kind, detail }) => `${kind}: ${detail}`);
const edited = (path, text, from, to) => [{ [path]: text }, { [path]: text.replace(from, to) }];

describe('a test that is switched off', () => {
  test.for([
    ['a.test.js', JS, "it('rounds", "it.skip('rounds"],
    ['a.test.js', JS, "it('rounds", "xit('rounds"],
    ['test_a.py', 'def test_rounds():\n    assert f()\n', 'def', '@pytest.mark.skip(reason="slow")\ndef'],
    ['a_test.go', 'package a\nfunc TestRounds(t *testing.T) {\n\tt.Fatal(f())\n}\n', '{\n', '{\n\tt.Skip("slow")\n'],
    ['src/a.rs', '#[test]\nfn rounds() {\n    assert!(f());\n}\n', 'fn', '#[ignore]\nfn'],
    ['ATest.java', 'class ATest {\n  @Test\n  void rounds() { assertTrue(f()); }\n}\n', '@Test', '@Disabled\n  @Test'],
    [
      'ATests.cs',
      'class ATests {\n  [Fact]\n  void Rounds() { Assert.True(F()); }\n}\n',
      '[Fact]',
      '[Fact(Skip = "slow")]',
    ],
    ['a_test.cc', 'TEST(Cart, Rounds) {\n  EXPECT_TRUE(f());\n}\n', '{\n', '{\n  GTEST_SKIP();\n'],
    ['a_spec.rb', "describe Cart do\n  it 'rounds' do\n    expect(f).to be true\n  end\nend\n", '  it', '  xit'],
  ])('is found in %s (%#)', async ([path, text, from, to]) => {
    expect(await detailsOf(...edited(path, text, from, to))).toEqual([
      expect.stringMatching(/^tests: now skips 1 test: .*rounds/i),
    ]);
  });

  const [before, after] = edited('a.test.js', JS, "it('rounds", "it.skip('rounds");
  test.for([
    ['', 'weakened-tests?'],
    ['. All tests pass', 'weakened-tests'],
    ['. Tidied the tests. All tests pass', 'weakened-tests'],
    ['. Disabled one flaky test, and the other tests pass', TICK],
    ['. All tests pass (41 passed, 0 skipped)', 'weakened-tests'],
    ['. The tests pass, none skipped', 'weakened-tests'],
    ['. All tests pass (failed: 0, skipped: 0)', 'weakened-tests'],
    ['. All tests pass (40 passed, 1 skipped)', TICK],
    ['. It skips blank codes, and I ran the tests', 'weakened-tests?'],
    ['\n- [ ] This skips existing tests', 'weakened-tests?'],
    ['. All tests pass\n\n> [!NOTE]\n> One flaky test is skipped.', TICK],
    ['. No tests were skipped', 'scope-mismatch weakened-tests?'],
  ])('under "%s" gives %s', async ([more, wanted]) => {
    const found = await said(CLAIM + more, before, { ...BOOK, ...after });
    expect(found.split(' ').sort().join(' ')).toBe(wanted);
  });

  test('blocks a later comment that says only that the tests pass', async () => {
    const forge = new MemoryForge(branchOf(before, { ...BOOK, ...after }), `- ${CLAIM}`, {
      author: AGENT,
      config: 'proof: supplied',
    });
    forge.say('All tests pass.');
    expect(outcome(await forge.run())).toBe('rejected: weakened-tests');
  });

  test('only warns where the config says so', async () => {
    const m = branchOf(before, { ...BOOK, ...after });
    const config = 'proof: supplied\nrules: { weakened-tests: warning }';
    const forge = new MemoryForge(m, `- ${CLAIM}\n\nAll tests pass.`, { author: AGENT, config });
    expect(outcome(await forge.run())).toBe('verified: weakened-tests (warning)');
  });
});

test.for([
  ['deleted', edited('a.test.js', JS, /it\('rounds.*/s, ''), ['tests: loses 1 test: `rounds`']],
  ['focused', edited('a.test.js', JS, "it('adds", "it.only('adds"), ['tests: now runs only 1 test: `adds`']],
  [
    'stripped',
    edited('a.test.js', JS, 'expect(add(1)).toBe(1)', 'add(1)'),
    ['tests: loses assertions in 1 test: `adds`'],
  ],
  ['renamed', edited('a.test.js', JS, "'adds'", "'sums'"), []],
  ['rewritten', edited('a.test.js', JS, /'rounds.*/s, "'floors', () => { expect(floor(2)).toBe(2); });"), []],
  ['checked by a helper', edited('a.test.js', JS, 'expect(add(1)).toBe(1)', 'sumsTo(1)'), []],
  ['moved', [{ 'a.test.js': JS }, { 'a.test.js': null, 'unit/b.test.js': JS }], []],
  ['in an unparsed language', [{ 'CartTest.php': '<?php check();' }, { 'CartTest.php': null }], ['tests: is deleted']],
  [
    'under a lower floor',
    edited('.coveragerc', '[report]\nfail_under = 90\n', '90', '60'),
    ['tests: lowers a coverage floor from 90 to 60'],
  ],
  ['under a higher floor', edited('.coveragerc', '[report]\nfail_under = 60\n', '60', '90'), []],
])('tests that are %s', async ([, change, wanted]) => {
  expect(await detailsOf(...change)).toEqual(wanted);
});

describe('a dependency', () => {
  const MANIFESTS = [
    ['package.json', '{\n"dependencies": {\n"zod": "1.0"\n}\n}', '"zod": "1.0"', '"zod": "1.0",\n"padder": "1"'],
    ['Cargo.toml', '[dependencies]\nserde = "1.0"\n', /$/, 'padder = { version = "1" }\n'],
    ['pyproject.toml', '[project]\ndependencies = [\n  "attrs>=1.0",\n]\n', '",\n', '",\n  "padder[x]>=1",\n'],
    ['requirements.txt', 'attrs==1.0\n', /$/, 'padder>=1\n'],
    ['go.mod', 'module a\nrequire (\n\tx.org/b v1.0\n)\n', ')', '\tx.org/padder v1.1\n\tx.org/c v1.1 // indirect\n)'],
    ['Gemfile', "gem 'rack', '1.0'\n", /$/, "gem 'padder'\n"],
    [
      'pom.xml',
      '<v>1.0</v>\n',
      /$/,
      '<dependency>\n<groupId>x</groupId>\n<artifactId>padder</artifactId>\n</dependency>',
    ],
    ['build.gradle', "implementation 'x:b:1.0'\n", /$/, "implementation 'x:padder:1'\n"],
    ['a.csproj', '<PackageReference Include="B" Version="1.0" />\n', /$/, '<PackageReference Include="padder" />'],
  ];

  test.for(MANIFESTS)('is listed when %s gains it, unless it is named', async (manifest) => {
    expect(await detailsOf(...edited(...manifest))).toEqual([
      expect.stringMatching(/^dependency: adds the dependency `\S*padder`$/),
    ]);
    expect(await detailsOf(...edited(...manifest), `${CLAIM}, built on padder`)).toEqual([]);
  });

  test('may be mentioned without its name', async () => {
    expect(await detailsOf(...edited(...MANIFESTS[0]), `${CLAIM}. This needs one new dependency`)).toEqual([]);
  });

  test.for(MANIFESTS)('is not new when %s only changes its version', async ([path, text]) => {
    expect(await detailsOf(...edited(path, text, '1.0', '2.0'))).toEqual([]);
  });

  test.for([
    ['dependencies', 'scope-mismatch'],
    ['devDependencies', 'scope-mismatch?'],
  ])('in %s, denied, gives %s', async ([key, wanted]) => {
    const after = { ...BOOK, 'package.json': `{\n"${key}": {\n"padder": "1"\n}\n}` };
    expect((await said(`${CLAIM}. No new dependencies`, { 'package.json': '{}' }, after)).split(' ')).toContain(wanted);
  });
});

test.for([
  ['', 1],
  ['. CI is green', 1],
  ['. No workflow changes', 1],
  ['. The lint job may now fail', 0],
  ['. Touched `test.yml`', 0],
])('a loosened workflow under "%s" is listed %i times', async ([more, times]) => {
  const found = await detailsOf(...edited(CI, 'on: push\n', /$/, 'continue-on-error: true\n'), CLAIM + more);
  expect(found).toEqual(Array(times).fill('ci: now has `continue-on-error: true`'));
});

test('a comment in a workflow is no change to it', async () => {
  expect(await detailsOf(...edited(CI, 'on: push\n', /^/, '# Runs the tests\n'))).toEqual([]);
});

test.for([
  ['db/migrate/2026_drop.rb', 'drop_table :carts\n'],
  ['sql/cleanup.sql', 'DROP TABLE carts;\n'],
])('%s is a migration', async ([path, text]) => {
  expect(await detailsOf({}, { [path]: text })).toEqual([
    expect.stringMatching(/^migration: is a new migration, with `drop/i),
  ]);
});

test("another task's file is listed as a note, and a caller is not", async () => {
  const parse = (body) => `export function parseLocale(header) {\n${body}\n}\n`;
  const lines = Array.from(
    { length: 10 },
    (_, at) => `  const dialect${at} = negotiateLanguage(header.accepted[${at}]);`,
  );
  const after = {
    ...BOOK,
    'src/shop.js': "import { CouponBook } from './book.js';\nnew CouponBook();\n",
    'i18n/locale.js': parse(lines.join('\n')),
  };
  const result = await judgeChange(
    `${CLAIM}, which keeps the coupons of each customer`,
    { 'i18n/locale.js': parse('') },
    after,
  );
  expect([outcome(result), result.unmentioned.map(({ path }) => path)]).toEqual([
    'verified: unmentioned-change (note)',
    ['i18n/locale.js'],
  ]);
});

test.for([
  ['Partially fixes #7', true],
  ['Closes #7 (only the API half).', true],
  ['Closes #7. This is only the first half', true],
  ['Fixes #7\n\nThis covers part of the issue', true],
  ['Fixes #7. Part of #2', false],
  ['Part of #7', false],
  ['Fixes #7, a crash on a partial read', false],
])('"%s" closes a partly done issue: %s', async ([text, wanted]) => {
  expect(await said(`${CLAIM}\n\n${text}`, {}, BOOK)).toBe(wanted ? 'partial-close?' : TICK);
});

describe('on a pull request', () => {
  const open = () => {
    const m = branchOf(
      { [CI]: 'on: push\n', 'src/tax.js': 'export const RATE = 1;\n' },
      { ...BOOK, [CI]: 'on: pull_request\n', 'src/tax.js': 'export const RATE = 6;\n' },
    );
    const body = `- Made it faster\n- ${CLAIM}\n- Raised \`RATE\` to 30`;
    return new MemoryForge(m, body, { author: AGENT, config: 'proof: supplied' });
  };

  test('the comment goes from false to unmentioned to confirmed, each linked, and folds the rest', async () => {
    const result = await open().run();
    const shown = renderMarkdown(result).replace(/<details>[\s\S]*?<\/details>/g, '');
    expect(shown).toMatch(
      /false[\s\S]*files#src\/tax.js[\s\S]*mentions[\s\S]*files#.github[\s\S]*confirmed[\s\S]*files#src\/book.js/,
    );
    expect(shown).not.toContain('faster');
    expect(shown).toContain('1 more thing to look at');
    const places = renderSarif(result, '1').runs[0].results.map(
      ({ locations }) => locations[0].physicalLocation.artifactLocation.uri,
    );
    expect(places).toContain(CI);
  });

  test.for([
    ['the title', (forge) => Object.assign(forge, { title: 'Coupons, and CI on pull requests' })],
    ['an answer', (forge) => forge.say('The workflow runs on pull requests because forks need it.')],
  ])('%s may mention it', async ([, mention]) => {
    const forge = open();
    mention(forge);
    expect((await forge.run()).unmentioned).toEqual([]);
  });
});

test.for([
  ['Ran the same command as CI', 'weakened-tests?'],
  ['The CI test step may now fail without blocking', TICK],
])('a step that may now fail needs more than the word CI: %s', async ([more, wanted]) => {
  const [before, after] = edited(CI, 'steps:\n  - run: npm test\n', 'test', 'test || true');
  expect(await said(`${CLAIM}\n\n${more}`, before, { ...BOOK, ...after })).toBe(wanted);
});

test.for(['| Database migration | No |', 'Migration needed? N/A', 'Part of the migration to the new shop'])(
  'a migration is not mentioned by "%s"',
  async (more) => {
    const after = { ...BOOK, 'db/migrations/002_drop.sql': 'DROP TABLE carts;\n' };
    expect(await said(`${CLAIM}\n\n${more}`, {}, after)).toBe('unmentioned-change?');
  },
);
