import { expect, test } from 'vitest';
import { judgeChange, said } from '../support/changes.js';

const edit = (path, before, from, to) => [{ [path]: before }, { [path]: before.replaceAll(from, to) }];
const LIMIT = edit('src/a.js', 'export const MAX_ROWS = 40;\n', '40', '20');
const LOADERS =
  'export function loadCart(id) {\n  return get(id);\n}\nexport function loadUser(id) {\n  return get(id);\n}\n';
const ONE_LOADER = [
  { 'src/a.ts': LOADERS },
  {
    'src/a.ts': LOADERS.replace('loadCart(id)', 'loadCart(id, abortSignal)').replace(
      /get\(id\);\n}\n$/,
      'get(+id);\n}\n',
    ),
  },
];
const STRUCTS = 'package a\ntype Cart struct{}\ntype Shelf struct{}\n';
const GO = [{ 'a.go': STRUCTS }, { 'a.go': `${STRUCTS}func (s *Shelf) DropItem() {\n\ts.go()\n}\n` }];
const RUST = edit(
  'src/a.rs',
  'struct Cart;\nstruct Shelf;\nimpl Shelf {\n}\n',
  '{\n',
  '{\n    fn drop_item() { go() }\n',
);
const TOML = edit('app.toml', '[web]\nmax_wait = 1\n[queue]\nmax_wait = 2\n', '= 1', '= 9');
const TWO_FILES = [
  { 'src/a.js': 'go();' },
  { 'src/a.js': 'stop();', 'src/b.js': 'export function dropItem() { go(); }' },
];
const LOCAL = edit(
  'a.py',
  'def send_mail(to):\n    go(to)\n',
  '    go(to)',
  '    max_tries = 3\n    go(to, max_tries)',
);

test.for([
  ['Lowered `MAX_ROWS` from 40 to 20', LIMIT, 'src/a.js:1'],
  ['Halved `MAX_ROWS`', LIMIT, 'src/a.js:1'],
  ['Raised `MAX_ROWS` to 20', LIMIT, 'unchecked'],
  ['Changed `MAX_ROWS` from 30 to 20', LIMIT, 'unchecked'],
  ['Changed `MAX_ROWS` for exports from 40 to 10 rows', LIMIT, 'unchecked'],
  ['Doubled `MAX_ROWS`', LIMIT, 'unchecked'],
  ['Added `abortSignal` to `loadCart`', ONE_LOADER, 'src/a.ts:1'],
  ['Added `abortSignal` to `loadCart` and `loadUser`', ONE_LOADER, 'unchecked'],
  ['Added `Shelf.DropItem`', GO, 'a.go:4'],
  ['Added `Cart.DropItem`', GO, 'unchecked'],
  ['Added `Shelf::drop_item`', RUST, 'src/a.rs:4'],
  ['Added `Cart::drop_item`', RUST, 'unchecked'],
  ['Set `max_wait` to 9 under `[web]`', TOML, 'app.toml:2'],
  ['Changed `max_wait` to 9 under `[queue]`', TOML, 'unchecked'],
  ['`src/b.js`: added `dropItem`', TWO_FILES, 'src/b.js:1'],
  ['`src/a.js`: added `dropItem`', TWO_FILES, 'unchecked'],
  ['`send_mail` now takes a `max_tries` argument', LOCAL, 'unchecked'],
  ['Implemented `isPaid`', [{}, { 'src/a.js': 'function isPaid() {\n  // TODO\n  return true;\n}' }], 'unchecked'],
  ['Added `test_rounds_up`', [{}, { 'test_a.py': 'def test_rounds_up():\n    pass\n' }], 'unchecked'],
  ['Added tests', [{}, { 'a.test.js': "it('rounds', () => {});" }], 'unchecked'],
])('`confirmed` vouches for every detail: %s', async ([claim, [before, after], wanted]) => {
  const [{ support, shown }] = (await judgeChange(claim, before, after)).reports[0].claims;
  expect(support === 'confirmed' ? `${shown[0].path}:${shown[0].line}` : support).toBe(wanted);
});

const manifest = (section) => ({
  'package.json': JSON.stringify({ dependencies: { a: '1' }, devDependencies: { b: '1' }, ...section }, null, 1),
});
const classes = (first, second) => ({ 'src/a.js': `class Cart {\n${first}}\nclass Shelf {\n${second}}\n` });
const METHOD = '  dropItem() { go(); }\n';

test.for([
  [
    'Removed `left-pad` from `dependencies`',
    manifest({ dependencies: { 'left-pad': '1', a: '1' } }),
    manifest({ devDependencies: { 'left-pad': '1', b: '1' } }),
  ],
  ['Fixed the sum. I skipped adding new tests, since it is small', {}, { 'src/a.js': 'go();' }],
  ['Removed the unused `Cart` helpers', classes(METHOD, ''), classes('', '')],
  [
    'Removed `old_case` from `skipped`',
    { 'a.js': "const skipped = [\n  'old_case',\n];\nconst fixed = [\n];\n" },
    { 'a.js': "const skipped = [\n];\nconst fixed = [\n  'old_case',\n];\ngo();\n" },
  ],
  ['Removed `Cart.dropItem()`', classes(METHOD, ''), classes('', METHOD)],
  [
    'Removed `closeStore()` from the shutdown',
    { 'src/a.js': 'function closeStore() { go(); }\nfunction stop() {\n  closeStore();\n}\n' },
    { 'src/a.js': 'function closeStore() { go(); }\nfunction stop() {\n}\n', 'test/a.test.js': 'closeStore();\n' },
  ],
  [
    'Updated `pytest` to 9.0.2',
    ...edit('pyproject.toml', '[project]\ndependencies = [\n"pytest>=8.3,<9",\n]\n', '<9', '<10'),
  ],
  ['Dropped the guard. `lib/tables.rb` is generated and committed', { 'lib/tables.rb': 'A = 1' }, { 'lib/a.rb': 'go' }],
  [
    'Added `sendMail`. It throws for now',
    {},
    { 'src/a.js': "function sendMail() { throw new Error('not implemented'); }" },
  ],
])('an awkward truth is not blocked: %s', async ([claim, before, after]) => {
  const { findings, claims } = (await judgeChange(claim, before, after)).reports[0];
  expect([findings, claims[0].support]).toEqual([[], 'unchecked']);
});

test('a version past the cap of a range is a wrong value', async () => {
  const change = edit('pyproject.toml', '[project]\ndependencies = [\n"pytest>=8.3,<9",\n]\n', '<9', '<10');
  expect(await said('Updated `pytest` to 10.1.0', ...change)).toBe('wrong-value');
});

test.for([
  ['a project file lists its source file', 'PackTask', { 'a.csproj': '<Compile Include="PackTask.cs" />\n' }],
  [
    'a test uses it as code',
    'PackTask',
    { 'tasks.xml': '<Task Name="Shop.PackTask" />\n', 'tests/ATests.cs': 'class A { void B() { new PackTask(); } }\n' },
  ],
  [
    'a file imports it',
    'fetch_page',
    { 'a.py': 'RULES = {\n  "fetch_page": 1,\n}\n', 'b.py': 'from tools import fetch_page\n' },
  ],
])('a string does not confirm a name where %s', async ([, name, after]) => {
  expect(await said(`Added \`${name}\``, {}, after)).toMatch(/^(?:unchecked|missing-symbol\??)$/);
});

test.for([
  ['Adds test coverage for the `addUp` method in `src/sums.js`', { 'src/sums.js': 'function addUp() {}' }],
  ['Fixed the sample, which the bump to 3.4.1 had left stale', {}],
  ['Made a lockfile update to move it from 1.2.3 to 1.2.4', {}],
])('what only places the work does not block: %s', async ([claim, before]) => {
  const after = { 'test/sums.test.js': "it('adds in 1.2.4', () => expect(addUp()).toBe(1));" };
  expect((await judgeChange(claim, before, after)).verdict).toBe('verified');
});

test('a bare word after a name only says what kind of thing it is', async () => {
  const [before, after] = [{ 'a.js': 'use(devDep);\nuse("left-pad");\n' }, { 'a.js': 'use(devDep);\n' }];
  expect(await said('Removed the unused `left-pad` devDep', before, after)).toBe('a.js:2');
});
