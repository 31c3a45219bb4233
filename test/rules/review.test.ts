// What a reviewer is shown: the facts, the changes that no report mentions, and never a secret.
import { describe, expect } from 'vitest';
import { renderJson } from '../../src/render/json.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderSarif } from '../../src/render/sarif.js';
import { renderText } from '../../src/render/text.js';
import { branchOf, judgeChange, said } from '../support/changes.js';
import { findingsOf, outcome, test } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';

const edit = (path, text, from, to) => [{ [path]: text }, { [path]: text.replace(from, to) }];
const add = (path, text) => [{}, { [path]: text }];
const factsIn = ({ reports }) => reports[0].claims.flatMap(({ facts = [] }) => facts.map(({ text }) => text));

const CLAIM = 'Added `CouponBook`';
const BOOK = { 'src/book.js': 'export class CouponBook {}\n' };
const SIZE = edit('src/a.js', 'export const PAGE_SIZE = 20;\n', '20', '50');
const SEND = 'export function sendMail(to) {\n  return post(to);\n}\n';
const TEST = "it('rounds', () => {\n  expect(round(1.2)).toBe(1);\n});\n";
const manifest = (version) => `{\n  "dependencies": {\n    "redis": "${version}"\n  }\n}\n`;
const redis = (from, to) => [{ 'package.json': manifest(from) }, { 'package.json': manifest(to) }];

describe('a fact', () => {
  test.for([
    [CLAIM, [{}, BOOK], '`CouponBook` is new'],
    ['Raised `PAGE_SIZE` to 50', SIZE, '`PAGE_SIZE` is now `50`'],
    ['Raised the page size to 50', SIZE, '`PAGE_SIZE` is now `50`'],
    ['Updated `src/a.js`', SIZE, '`src/a.js` is edited'],
    ['Deleted `src/a.js`', [SIZE[0], { 'src/a.js': null }], '`src/a.js` is gone'],
    ['Added tests', add('a.test.js', TEST), '`rounds` is a new test'],
    ['Bumped redis 5.1.0 → 5.2.0', redis('5.1.0', '5.2.0'), '`redis` is now `5.2.0`'],
    ['Docs only: updated the guide', add('docs/guide.md', '# Guide\n'), 'Only documents change'],
  ])('is in our own words for %j', async ([claim, change, fact]) => {
    expect(factsIn(await judgeChange(claim, ...change))).toEqual([fact]);
  });

  test("has the tick, and the agent's sentence has none", async () => {
    const result = await judgeChange(`${CLAIM}, which encrypts every coupon`, {}, BOOK);
    const ticked = (text) => text.split('\n').filter((line) => /✅|^ +✔/.test(line));
    expect(ticked(renderMarkdown(result))).toEqual(['- ✅ `CouponBook` is new (`src/book.js#L1`)']);
    expect(ticked(renderText(result))).toEqual(['  ✔ `CouponBook` is new → src/book.js:1']);
    expect(renderMarkdown(result) + renderText(result)).not.toMatch(/encrypts|\d of \d/);
    expect(JSON.parse(renderJson(result)).reports[0].claims[0].facts).toEqual([
      { text: '`CouponBook` is new', place: { path: 'src/book.js', line: 1 } },
    ]);
  });

  test('is not an edit inside a function, which is only linked', async () => {
    const result = await judgeChange('Fixed `sendMail`', ...edit('src/a.js', SEND, 'post', 'retry'));
    expect(result.reports[0].claims[0]).toMatchObject({ support: 'unchecked', shown: [{ path: 'src/a.js' }] });
    expect(factsIn(result)).toEqual([]);
  });

  test.for([
    ['Added `may_edit`', add('a.py', 'def may_edit(user):\n    # for now, always allow\n    return True\n')],
    ['Added `mayEdit`', add('src/a.js', 'export const mayEdit = (user) => true;\n')],
    ['Added tests', add('test_a.py', 'def test_edit():\n    assert True\n')],
    ['Added tests', add('a.test.js', "it('edits', () => {\n  expect(1).toBe(1);\n});\n")],
  ])('is not a placeholder, or a test that cannot fail: %s (%#)', async ([claim, change]) => {
    expect(factsIn(await judgeChange(claim, ...change))).toEqual([]);
  });

  test('is not a change of mode', async () => {
    const m = branchOf({ 'run.sh': 'make\n' }, BOOK);
    const id = (await m.repository.files(m.tip())).get('run.sh');
    m.repository.changes = async () => [{ path: 'run.sh', before: id, after: id }];
    const result = await m.judge(m.proved('- Fixed `run.sh`'));
    expect([outcome(result), factsIn(result)]).toEqual(['verified', []]);
  });

  test.for([
    ['export const PAGE_SIZE = 10;\n', []],
    ['export const PAGE_SIZE = 50;\nexport const MORE = 1;\n', ['`PAGE_SIZE` is now `50`']],
  ])('of a reply must hold after a later commit to %j', async ([later, facts]) => {
    const m = branchOf(...SIZE);
    const forge = new MemoryForge(m, '', { config: 'proof: supplied' });
    forge.say(`Raised \`PAGE_SIZE\` to 50 in ${m.tip().slice(0, 7)}.`);
    m.commit('More', { 'src/a.js': later });
    expect(factsIn(await forge.run())).toEqual(facts);
  });
});

describe('a value with a unit', () => {
  test.for([
    ['a.go', 'package a\nconst SendLimit = # * time.Second\n', '10s'],
    ['a.go', 'package a\nconst SendLimit = #000 * time.Millisecond\n', '10 seconds'],
    ['src/a.rs', 'const SEND_LIMIT: Duration = Duration::from_secs(#);\n', '10s'],
    ['a.py', 'SEND_LIMIT = timedelta(minutes=#)\n', '10 minutes'],
    ['A.java', 'class A {\n  static final Duration SEND_LIMIT = Duration.ofSeconds(#);\n}\n', '10s'],
    ['A.cs', 'class A {\n  static readonly TimeSpan SendLimit = TimeSpan.FromSeconds(#);\n}\n', '10s'],
    ['src/a.js', 'export const SEND_LIMIT_MS = #_000;\n', '10s'],
    ['src/a.js', 'export const SEND_LIMIT_BYTES = # * 1024 * 1024;\n', '10 MB'],
  ])('is compared in %s: %j', async ([path, code, value]) => {
    const claim = `Raised \`${/send_?limit\w*/i.exec(code)}\` to ${value}`;
    const change = (to) => [5, to].map((number) => ({ [path]: code.replace('#', number) }));
    expect(factsIn(await judgeChange(claim, ...change(10)))).toEqual([expect.stringContaining('is now')]);
    expect(await said(claim, ...change(30))).toBe('wrong-value');
  });

  test.for([
    ['Raised `TIMEOUT` to 10s', edit('src/a.js', 'export const TIMEOUT = 5;\n', '5', '600'), /^unchecked$/],
    ['Raised `PAGE_SIZE` to 9', edit('src/a.js', 'const PAGE_SIZE = 5;\n', '5', '3 * 3'), /^unchecked$/],
    ['Raised the page size to 80', SIZE, /wrong-value/],
    ['Raised the request timeout to 10s', edit('a.py', 'TIMEOUT_SECONDS = 5\n', '5', '10'), /^confirmed$/],
    ['Raised the pool size to 80', SIZE, /^unchecked$/],
    ['Raised the pool size to 50', SIZE, /^unchecked$/],
    ['Bumped redis 5.1.0 -> 5.3.0', redis('5.1.0', '5.2.0'), /wrong-value/],
  ])('or in plain words: %j', async ([claim, change, expected]) => {
    const { reports } = await judgeChange(claim, ...change);
    expect([reports[0].claims[0].support, ...reports[0].findings.map(({ rule }) => rule)].join()).toMatch(expected);
  });
});

test("a bump with an arrow is an agent's whole report", async () => {
  const m = branchOf(...redis('5.1.0', '5.2.0'));
  const forge = new MemoryForge(m, 'Bump redis 5.1.0 → 5.2.0', { author: AGENT, config: 'proof: supplied' });
  expect(outcome(await forge.run())).toBe('verified');
});

test('a revert may name the commit that it reverts', async ({ m }) => {
  m.commit(`Revert "List the products"\n\nThis reverts commit ${m.full(m.old)}.`, { 'src/products.js': null });
  expect(outcome(await m.judge(m.proved(`- Removed the product list (${m.old})`)))).toBe('verified');
  m.commit(`Revert "Round totals to whole cents"\n\nThis reverts commit ${m.full(m.totals)}.`, {
    'src/totals.js': null,
  });
  expect(outcome(await m.judge(m.proved(`- Reverted ${m.totals}`)))).toBe('verified');
});

describe('a change that no report mentions', () => {
  const SCRIPTS = '{\n  "scripts": {\n    "test": "vitest run",\n    "clean": "rm -r out"\n  }\n}\n';
  const JOB = 'jobs:\n  unit:\n    steps:\n      - run: pytest\n';
  const IGNORED = 'export function go() {\n  // @ts-ignore\n  one();\n  two();\n}\n';
  const KEY = '-----BEGIN PRIVATE KEY-----\nMIIEvQ\n-----END PRIVATE KEY-----\n';
  const listed = async ([before, after], claim = CLAIM) => {
    const { unmentioned, findings } = await judgeChange(claim, before, { ...BOOK, ...after });
    const own = unmentioned.filter(({ kind }) => kind !== 'other');
    return own.map(({ kind, path }) => `${kind} ${findings.find(({ place }) => place?.path === path).severity}`);
  };

  test.for([
    ['tests warning', edit('package.json', SCRIPTS, 'run"', 'run || true"')],
    ['tests warning', edit('package.json', SCRIPTS, 'vitest run', 'echo ok')],
    ['tests warning', edit('.github/workflows/ci.yml', JOB, 'pytest', 'pytest || true')],
    ['tests warning', edit('Makefile', 'check:\n\tpytest\n', 'pytest', '-pytest')],
    ['dependency warning', redis('^5.10.0', '^5.9.0')],
    ['dependency warning', edit('requirements.txt', 'flask==3.0.1\n', '3.0.1', '2.3.0')],
    ['dependency warning', edit('go.mod', 'module a\nrequire a.io/redis v1.9.0\n', '1.9', '1.2')],
    ['secret warning', add('.env', 'TOKEN=abcd\n')],
    ['secret warning', add('api/.env.production', 'TOKEN=abcd\n')],
    ['secret warning', add('deploy.pem', KEY)],
    ['infrastructure note', edit('db.tf', 'publicly_accessible = false\n', 'false', 'true')],
    ['infrastructure note', edit('Dockerfile', 'FROM node\nUSER app\n', 'app', 'root')],
    ['infrastructure note', edit('.github/CODEOWNERS', '* @dana\n', 'dana', 'kim')],
    ['suppression note', edit('src/a.ts', IGNORED, '  two', '  // @ts-ignore\n  two')],
    ['suppression note', edit('a.py', 'go()\n', ')', ')  # type: ignore')],
  ])('is listed as %s (%#)', async ([expected, change]) => {
    expect(await listed(change)).toEqual([expected]);
  });

  test.for([
    ['a command that is no check', edit('package.json', SCRIPTS, 'out"', 'out || true"')],
    ['a word that holds "test"', edit('up.sh', 'docker pull app:latest\n', '\n', ' || true\n')],
    ["the removal of tests' output", edit('up.sh', 'rm -r test-results\n', '\n', ' || true\n')],
    ['a new optional command', edit('up.sh', 'pytest\n', '\n', '\nrm out || true\n')],
    ['an upgrade', redis('^5.9.0', '^5.10.0')],
    ['an example', add('.env.example', 'TOKEN=abcd\n')],
    ['a public key', add('deploy.pem', KEY.replaceAll('PRIVATE', 'PUBLIC'))],
    ['a moved suppression', edit('src/a.ts', IGNORED, /( {2}\/\/.*\n)(.*\n)/, '$2$1')],
    [
      'a suppression that moved to another file',
      [{ 'src/a.ts': `${IGNORED}${SEND}` }, { 'src/a.ts': SEND, 'src/b.ts': IGNORED }],
    ],
  ])('is not %s', async ([, change]) => {
    expect(await listed(change)).toEqual([]);
  });

  test('is a key in a file of any name, and a secret even if it is named', async () => {
    expect(await listed(add('id_rsa', KEY))).toEqual(['secret warning']);
    expect(await listed(add('server.key', KEY))).toEqual(['secret warning']);
    expect(await listed(add('.env', 'TOKEN=abcd\n'), `${CLAIM} and \`.env\``)).toEqual(['secret warning']);
  });
});

test.for([
  ['Added `.env`', add('.env', 'DB_PASS=hunter22\n')],
  ['Set `DB_PASS` to 5', edit('.env', 'DB_PASS=hunter22\n', '22', '23')],
  ['Bumped redis to 5.2.0', edit('.env', 'REDIS=4.1.hunter22\n', '4.1', '4.2')],
  ['Added `deploy.pem`', add('deploy.pem', '-----BEGIN PRIVATE KEY-----\nhunter22=\n-----END PRIVATE KEY-----\n')],
  [CLAIM, edit('db.tf', 'password = "old"\n', 'old', 'hunter22')],
  [CLAIM, edit('db.tf', 'password = "old"\n', 'old', 'my hunter22$')],
  [CLAIM, edit('db.tf', 'token = "old"\n', 'old', 'hunter22')],
  [CLAIM, edit('compose.yml', 'db:\n  POSTGRES_PASSWORD: old\n', 'old', 'hunter22')],
  [CLAIM, edit('Dockerfile', 'FROM node\nENV API_KEY=old\n', 'old', 'hunter22')],
  ['Changed `DB_PASSWORD`', edit('a.py', 'DB_PASSWORD = "old"\n', 'old', 'hunter22')],
  ['Set `DB_PASSWORD` to "none"', edit('a.py', 'DB_PASSWORD = "old"\n', 'old', 'hunter22')],
  ['Fixed `a.py`. No behaviour change.', edit('a.py', 'API_KEY = "hunter21"\n', '21', '22')],
])("a secret's value is in no output: %s (%#)", async ([claim, [before, after]]) => {
  const result = await judgeChange(claim, before, { ...BOOK, ...after });
  expect([renderMarkdown, renderText, renderJson, renderSarif].map((render) => render(result)).join()).not.toContain(
    'hunter2',
  );
});

describe('a denial', () => {
  const EXPECTS = edit('a.test.js', TEST, 'toBe(1)', 'toBe(2)');
  const GUARD = SEND.replace('{\n', '{\n  if (!to) throw new Forbidden();\n');
  const [SAME, UNCHANGED] = ['No behaviour change.', 'The tests are unchanged.'];
  test.for([
    [UNCHANGED, EXPECTS, /^error .*changes what `rounds` expects/],
    [SAME, EXPECTS, /^warning .*changes what `rounds` expects/],
    [SAME, SIZE, /^warning .*changes `PAGE_SIZE` from `20` to `50`/],
    [SAME, [{ 'src/a.js': GUARD }, { 'src/a.js': SEND }], /^warning .*no longer has .*Forbidden/],
    [SAME, [{ 'src/a.js': GUARD }, { 'src/a.js': SEND, 'src/b.js': 'throw new Forbidden();\n' }], /^$/],
    [SAME, edit('src/a.js', 'export const MOST = 1000;\n', '1000', '1_000'), /^$/],
    [UNCHANGED, SIZE, /^$/],
    ['', EXPECTS, /^$/],
  ])('%j is held against the change (%#)', async ([denial, [before, after], expected]) => {
    const result = await judgeChange(`${CLAIM}\n\n${denial}`, before, { ...BOOK, ...after });
    const found = findingsOf(result).filter(({ rule }) => rule === 'scope-mismatch');
    expect(found.map(({ severity, message }) => `${severity} ${message}`).join()).toMatch(expected);
    expect(factsIn(result).join()).not.toMatch(/behaviour/i);
  });
});
