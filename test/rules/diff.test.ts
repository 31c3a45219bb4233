import { describe, expect } from 'vitest';
import { finding, outcome, test } from '../support/fixtures.js';
import { MemoryForge } from '../support/memory-forge.js';
import { INVENTED } from '../support/project.js';

const AGENT = 'devin-ai-integration[bot]';
const COUPONS = {
  'src/coupons.js': 'export class CouponBook {\n  applyDiscount() {\n    return 5;\n  }\n}\n',
  'src/products.js': 'export const catalogue = [];\n',
  'package.json': '{ "dependencies": { "dinero": "^2.1.0" } }\n',
  'README.md': null,
};
// Each case has one claim, and leaves the rest of the change unmentioned.
const said = (m, claim, { config, ...fields } = {}) =>
  m.judge(m.proved(`## Summary\n\n- ${claim}`), {
    ...fields,
    config: { ...config, rules: { 'unmentioned-change': 'off', ...config?.rules } },
  });
const claimOf = (result) => result.reports[0].claims[0];

describe('a claim under true proof', () => {
  test.for([
    ['Added `GiftCard`', 'missing-symbol'],
    ['Adds `CouponBook` and `GiftCard`', 'missing-symbol'],
    ['Moved the sums into a new `addUp` helper', 'missing-symbol'],
    ['Fixes the total by adding `addUp`', 'missing-symbol'],
    ['Upgraded `dinero` to 3.0.1', 'wrong-value'],
    ['That is already done: `MAX_COUPONS` is set in `src/coupons.js`', 'missing-symbol'],
    ['Deleted `src/products.js`', 'not-removed'],
    ['Remove `applyDiscount` from the public API', 'not-removed'],
    ['Renamed `keep` to `CouponBook`', 'not-removed'],
    ['Adds a regression test', 'missing-tests'],
    ['Covered the discount with two unit tests', 'missing-tests'],
    ['Docs only', 'scope-mismatch'],
    ['The change is confined to `src/` and `README.md`', 'scope-mismatch'],
    ['This PR touches only `src/`, and nothing else', 'scope-mismatch'],
    ['`src/products.js` is not modified', 'scope-mismatch'],
    ['Updated `docs/coupons.md`', 'missing-file'],
    ['Added a `Makefile`', 'missing-file'],
    ['Implemented custom rounding logic in `src/ledger.js`', 'missing-file'],
  ])('is false: %s', async ([claim, rule], { m }) => {
    m.commit('Add coupons', COUPONS);
    const result = await said(m, claim);
    expect([outcome(result), claimOf(result).support]).toEqual([`rejected: ${rule}`, 'contradicted']);
  });

  test.for([
    ['Made the same edit in `src/ledger.js`', 'missing-file'],
    ['Got rid of `src/cart.js`', 'not-removed'],
  ])('is doubted, since it is no plain form: %s', async ([claim, rule], { m }) => {
    m.commit('Add coupons', COUPONS);
    expect(outcome(await said(m, claim))).toBe(`verified: ${rule} (warning)`);
  });

  test.for([
    ['Added `CouponBook`', 'confirmed'],
    ['Adds `CouponBook.applyDiscount()` to `coupons.js`', 'confirmed'],
    ['Added an `--apply-discount` flag', 'confirmed'],
    ['Renamed `products` to `catalogue`', 'confirmed'],
    ['Deleted `README.md`', 'confirmed'],
    ['Bumped `dinero` to v2.1.0', 'confirmed'],
    ['Added `CouponBook`, modelled on `GiftCard`', 'unchecked'],
    ['Added `CouponBook`. `GiftCard` will follow in the next PR', 'confirmed'],
    ['Fixed the `TypeError` at the checkout', 'unchecked'],
    ['Implements the interface declared in `lib/ledger.js`', 'unchecked'],
    ['Fixed the SQL injection', 'unchecked'],
    ['Added `dist/` to the ignore list', 'unchecked'],
    ['Built `CouponBook` and ran the bundled `bin/shop.js`', 'confirmed'],
    ['Added `CouponBook` and passed it to `checkout.yml`', expect.any(String)],
    ['Added `CouponBook`, to cut the overlap between `tax.js` and `sumAll`', 'unchecked'],
    ['Added `CouponBook`\n\n## Alternative solutions considered\n- Declare it in `chart.yaml`', 'confirmed'],
    ['Added `CouponBook`. PR #41 added a table in `docs/tax.md`', 'confirmed'],
    ['Added `CouponBook`\n- Fixes shop/web.js#205', 'confirmed'],
    ['Added `CouponBook`\n- Switched the import to `src/ledger.js`', 'confirmed'],
    ['Added `CouponBook`\n- Fixed a slowdown caused by a loop in `src/ledger.js`', 'confirmed'],
    ['Added `CouponBook`\n\n## Testing done\n\n| File | Result |\n|---|---|\n| `tax.test.js` | fine |', 'confirmed'],
    ['Added `CouponBook`. The change is confined to `src/`, the manifest and the readme', expect.any(String)],
    ['Added `CouponBook`. This PR only touches the docs and the shop code', 'confirmed'],
    ['Added `applyDiscounts`', 'unchecked'],
    ['Bumped it in package.json/coupons.js', 'unchecked'],
    ['Adds the coupon to ~/.shop/settings.json', 'unchecked'],
    ['Added `CouponBook`. The ledger rewrite (#41) introduced `ledger.js`', 'confirmed'],
    ['Added `CouponBook` after #41. That change adds `ledger.js`, and updates `tax.js`', 'confirmed'],
    ['Added `CouponBook`\n\n## Changes\n\n**Not touched:**\n- `src/ledger.js`: another API', 'confirmed'],
  ])('passes: %s', async ([claim, support], { m }) => {
    m.commit('Add coupons', COUPONS);
    const result = await said(m, claim);
    expect([outcome(result), claimOf(result).support]).toEqual(['verified', support]);
  });

  test('is not blocked when it takes back what the same pull request brought', async ({ m }) => {
    m.commit('Add coupons', COUPONS);
    const result = await said(m, 'Removed `sumAll`, left from an earlier iteration of this PR');
    expect(result.verdict).toBe('verified');
  });

  test('may name a file that is only a link on a changed line, or that the program writes', async ({ m }) => {
    m.commit('Link', { 'guide.md': 'See coupons.html\n', 'src/save.js': "write('usage.json', 1);\n" }, { onto: m.old });
    const hash = m.commit('Relink', { 'guide.md': 'See the coupons\n', 'src/save.js': "write('usage.json', 2);\n" });
    expect(outcome(await said(m, `Converted \`coupons.html\` (${hash})`))).toBe('verified');
    expect((await said(m, 'Changed the count in `usage.json`')).verdict).toBe('verified');
    expect(outcome(await said(m, 'Changed the count in `totals.json`'))).toBe('rejected: missing-file');
  });

  test.for([
    ['Added `src/coupon-book-options.js`', 'src/coupon-book-model-options.js', 'verified: missing-file (warning)'],
    ['Added `rules/agent-context.md`', 'rules/agents-context.md', 'verified: missing-file (warning)'],
    ['Updated `tests/src/cases.js`', 'packages/shop-tests/src/cases.js', 'verified: missing-file (warning)'],
    ['Added `src/coupon-book.test.js`', 'src/coupon-book.js', 'rejected: missing-file'],
    ['Added `migrations/0002-coupons.sql`', 'migrations/0001-coupons.sql', 'rejected: missing-file'],
    ['Updated __init__.py', 'shop/__init__.py', 'verified'],
    ['Updated `setup-node.js`', 'actions/setup-node.js/action.yml', 'verified'],
    ['Added a regression test', 'resources/mdtest/coupons.md', 'verified'],
    ['Updated the tests', 'acceptance/coupons/output.txt', 'verified'],
    ['Added a regression test', 'docs/latest/coupons.md', 'rejected: missing-tests'],
    ['Updated \\`shop/__init__.py\\`', 'shop/__init__.py', 'verified'],
    ['fix(tax): add `TaxTable` (#41)', 'CHANGELOG.md', 'verified'],
    ['Add `TaxTable` (#41)', 'CHANGELOG.md', 'rejected: missing-symbol'],
    ["Upgraded it\n\n## What's new in v2.1\n\nIt brings much:\n\n- Added `TaxTable`", 'ci.yml', 'verified'],
    ['Added a checklist\n  - Update tests', 'docs/checklist.md', 'rejected: missing-tests'],
    ['Added it\n\nRemoved:\n- `src/cart.js`: the `keep` helper', 'src/cart.js', 'verified'],
  ])('%s, where the change has %s', async ([claim, path, expected], { m }) => {
    m.commit('Work', { [path]: 'one\n' });
    expect(outcome(await said(m, claim))).toBe(expected);
  });

  test('of a file that exists is not excused by a changed namesake', async ({ m }) => {
    m.commit('Work', { 'lib/tax.js': 'one\n' }, { onto: m.onMain('Tax', { 'src/tax.js': 'one\n' }) });
    expect(outcome(await said(m, 'Updated `src/tax.js`'))).toBe('rejected: missing-file');
  });

  test('that a file is missing is only doubted where some folder has a namesake', async ({ m }) => {
    m.commit('Work', { 'src/tax.js': 'one\n' }, { onto: m.onMain('Sample', { 'samples/rates.json': '{}\n' }) });
    const missing = async (path) => outcome(await m.judge(`\`${path}\` was never committed.\n\n${m.evidence()}`));
    expect(await missing('rates.json')).toBe('verified: false-absence (warning)');
    expect(await missing('samples/rates.json')).toBe('rejected: false-absence');
    expect(await missing('tax.js')).toBe('rejected: false-absence');
  });

  test('of a data file that the code names is doubted, unless its folder is in the repository', async ({ m }) => {
    m.commit('Save', { 'src/save.js': "write('shop.toml'); read('src/rates.json');\n" });
    expect(outcome(await said(m, 'Adds a `shop.toml` file to each archive'))).toBe('verified: missing-file (warning)');
    expect(outcome(await said(m, 'Added `src/rates.json`'))).toBe('rejected: missing-file');
  });

  test('that only tests changed allows for tests inside a source file', async ({ m }) => {
    const source = (body, tests) => ({ 'src/lib.rs': `fn one() { ${body} }\n#[cfg(test)]\nmod tests { ${tests} }\n` });
    const onto = m.onMain('Library', source(1, ''));
    m.commit('Test it', source(1, 'fn works() {}'), { onto });
    expect(outcome(await said(m, 'This is a test-only change'))).toBe('verified');
    m.commit('Change it', source(2, 'fn works() {}'));
    expect(outcome(await said(m, 'This is a test-only change'))).toBe('rejected: scope-mismatch');
  });

  test('shows the line that confirms it, or the commit that it cites', async ({ m }) => {
    const sha = m.full(m.commit('Add coupons', COUPONS));
    expect(claimOf(await said(m, 'Added `applyDiscount`')).shown).toMatchObject([
      { sha, path: 'src/coupons.js', line: 2 },
    ]);
    expect(claimOf(await said(m, 'Fixed the leak')).commit).toBeUndefined();
    expect(claimOf(await said(m, `Fixed the leak (${sha.slice(0, 7)})`)).commit).toMatchObject({
      sha,
      subject: 'Add coupons',
      fileCount: 4,
    });
  });

  test("is held against its own commit first, and another's only warns", async ({ m }) => {
    m.commit('Add coupons', COUPONS);
    expect(outcome(await said(m, `Added \`CouponBook\` (${m.cart})`))).toBe('verified: untouched-file (warning)');
  });

  test('is not borne out by a commit message or a handoff', async ({ m }) => {
    m.commit('Add GiftCard', { 'HANDOFF.md': 'GiftCard\n', 'src/a.js': '1\n' });
    expect(outcome(await said(m, 'Added `GiftCard`'))).toBe('rejected: missing-symbol');
  });

  test('is unchecked past a limit, which the result names', async ({ m }) => {
    m.commit('Add the list', { 'src/list.js': 'x'.repeat(2 * 1024 * 1024 + 1) });
    const result = await said(m, 'Added `GiftCard`');
    expect([outcome(result), claimOf(result)]).toMatchObject([
      'verified: missing-symbol (warning)',
      { support: 'unchecked', limit: expect.stringContaining('2 MiB') },
    ]);
  });

  test('finds tests inside a source file', async ({ m }) => {
    m.commit('Check the sum', { 'src/sum.rs': '#[cfg(test)]\nmod checks {}\n' });
    expect(outcome(await said(m, 'Added tests for the sum'))).toBe('verified');
  });

  test('has its counts checked', async ({ m }) => {
    expect(outcome(await said(m, 'Kept the cart: 2 files changed'))).toBe('verified');
    expect(outcome(await said(m, 'Added the cart: 31 files changed'))).toBe('verified: count-mismatch (warning)');
  });

  test('survives a code fence that was left open above the proof', async ({ m }) => {
    expect(outcome(await m.judge(m.proved('Added the cart:\n\n```js\nkeep = true;')))).toBe('verified');
  });
});

describe('a whole report', () => {
  const INVOICES =
    'Invoices can be exported. `InvoiceWriter` streams rows through `quoteCell`, and `csv_dialect` picks the separator. `LedgerCursor` pages through `invoice_lines`.';

  test('of another change is rejected, and confirms nothing', async ({ m }) => {
    m.commit('Paint', { 'src/theme.js': 'const max = theme.accent ?? palette.default;\n' }, { onto: m.old });
    const result = await m.judge(m.proved(`${INVOICES} So does \`export_format\`.\n\n- Added \`max\``));
    expect(outcome(result)).toBe('rejected: unrelated-report');
    expect(result.reports[0].claims.map(({ support }) => support)).not.toContain('confirmed');
  });

  test('that tells mostly of the cause is known by the words of the changed lines', async ({ m }) => {
    const report = `${INVOICES} Long exports exceeded the \`export_deadline\`.`;
    m.commit('Wait', { 'src/a.js': 'const export_deadline = rows * 2;\n' }, { onto: m.old });
    expect((await m.judge(m.proved(report))).verdict).toBe('verified');
    m.commit('Paint', { 'src/a.js': 'const button_colour = theme.accent ?? palette.default;\n' }, { onto: m.old });
    expect(outcome(await m.judge(m.proved(report)))).toBe('rejected: unrelated-report');
  });

  test("of an upgrade may tell of the dependency's code", async ({ m }) => {
    m.commit('Upgrade', { 'go.mod': 'csv v2\n', 'go.sum': 'csv v2\n', 'shop_test.go': 'wait()\n' }, { onto: m.old });
    expect(outcome(await m.judge(m.proved(INVOICES)))).toBe('verified');
  });

  test('of a release may tell of what the release brings, if it names the version', async ({ m }) => {
    const old = m.commit('Start', { 'src/about.js': "export const VERSION = '1.4.0';\n" }, { branch: 'main' });
    m.commit('Release', { 'src/about.js': "export const VERSION = '1.5.0';\n" }, { onto: old });
    const judged = async (version) =>
      outcome(await m.judge(m.proved(`Cuts ${version}. ${INVOICES}\n\n- Bumped the version`)));
    expect([await judged('1.5.0'), await judged('3.0.0')]).toEqual(['verified', 'rejected: unrelated-report']);
  });

  test('may name what it links to', async ({ m }) => {
    m.commit('Paint', { 'src/a.js': 'const button_colour = theme.accent ?? palette.default;\n' }, { onto: m.old });
    expect(outcome(await m.judge(m.proved(INVOICES)))).toBe('rejected: unrelated-report');
    const linked = INVOICES.replace(/`\w+`/g, '[$&](https://example.com/rules)');
    expect((await m.judge(m.proved(linked))).verdict).toBe('verified');
  });

  test('may name a hash that the change pins, but not one that only a document repeats', async ({ m }) => {
    const claim = `Pinned the Action to commit ${INVENTED}`;
    m.commit('Note it', { 'docs/log.md': INVENTED });
    expect(outcome(await said(m, claim))).toBe('rejected: unknown-commit');
    m.commit('Pin it', { '.github/workflows/ci.yml': `uses: a/b@${INVENTED}${'0'.repeat(33)}\n` });
    expect(outcome(await said(m, claim))).toBe('verified');
  });
});

describe('a merge', () => {
  test('of the base must bring in its commits', async ({ m }) => {
    const base = m.full(m.onMain('Add a licence', { LICENSE: 'MIT\n' }));
    const copy = m.commit("Merge branch 'main'", { LICENSE: 'MIT\n' });
    expect(outcome(await said(m, `Merged main into this branch in ${copy}`))).toBe('rejected: false-merge');
    const merge = m.commit("Merge branch 'main'", {}, { merging: base });
    expect(outcome(await said(m, `Merged main into this branch in ${merge}`))).not.toContain('false-merge');
  });

  test('leaves no conflict markers', async ({ m }) => {
    const sha = m.commit('Merge', {
      'src/cart.js': ['<<<<<<< HEAD', 'a', '=======', 'b', '>>>>>>> main', ''].join('\n'),
    });
    expect(outcome(await said(m, `Resolved the conflicts in ${sha}`))).toBe('rejected: false-merge');
  });
});

describe('CI said to be green', () => {
  test.for([
    ['passed', {}, 'verified'],
    ['running', {}, 'verified: ci-not-green (warning)'],
    ['failed', {}, 'rejected: ci-not-green'],
    ['failed', { 'checks-mismatch': 'off' }, 'rejected: ci-not-green'],
  ])('when it is %s, under %j', async ([state, rules, expected], { m }) => {
    m.checks.push({ name: 'unit', state });
    expect(outcome(await said(m, 'Added the cart\n- CI is green', { config: { rules } }))).toBe(expected);
  });

  test('is not what a count with failures says', async ({ m }) => {
    m.checks.push({ name: 'unit', state: 'failed' });
    expect(outcome(await said(m, 'Added the cart\n- Tests: 1 failed, 40 passed'))).toBe('verified');
  });
});

test('a fix that is older than the comment that it answers', async ({ m }) => {
  const forge = new MemoryForge(m, m.report(), { author: AGENT });
  const replyTo = forge.say('This rounds twice.', 'owner', { kind: 'review-comment' });
  const reply = forge.say(`Fixed in ${m.totals}.`, AGENT, { replyTo });
  expect(finding(await forge.run(), 'stale-fix')).toMatchObject({ severity: 'warning' });
  expect(forge.summary).toContain('stale-fix');
  forge.delete(reply);
  forge.say(m.proved(`Fixed in ${m.commit('Round once')}.`), AGENT, { replyTo });
  expect(outcome(await forge.run())).toBe('verified');
});

test('the comment links what is confirmed, and ticks nothing else', async ({ m }) => {
  const sha = m.commit('Add coupons', COUPONS);
  const claims = [`Added \`CouponBook\` (${sha})`, `Fixed the leak (${m.cart})`, `Added gifts (${INVENTED})`];
  const forge = new MemoryForge(m, m.report(claims), { author: AGENT, config: 'rules: { unknown-commit: warning }' });
  expect((await forge.run()).status).toBe('success');
  expect(forge.summary.split('\n').filter((line) => line.includes('✅'))).toEqual([
    expect.stringMatching(/CouponBook.*src\/coupons\.js#L1.*pull\/1\/files#/),
  ]);
  expect(forge.summary).toMatch(
    /passed, with faulty proof, 2 things to look at[\s\S]*Fixed the leak.*Keep the cart after login.*src\/cart\.js/,
  );
  expect(forge.summary).not.toMatch(/verified/i);
});
