import { expect, test } from 'vitest';
import { branchOf, said } from '../support/changes.js';
import { MemoryForge } from '../support/memory-forge.js';

const CLAIM = 'Fixed the retries';

test.for([
  ['src/a.ts', "import { retry } from './net/retry.js';", 'src/net/retry.ts'],
  ['src/a.ts', "export * from '../lib/retry';", 'lib/retry/index.js'],
  ['src/a.js', "const retry = require('./retry.json');", 'src/retry.json'],
  ['src/a.tsx', "import { retry } from '@/net/retry';", 'src/net/retry.tsx'],
  ['shop/a.py', 'from .retry import retry', 'shop/retry.py'],
  ['shop/a.py', 'from . import retry', 'shop/retry.py'],
  ['tests/test_a.py', 'from shop.retry import retry', 'shop/retry/__init__.py'],
  ['src/lib.rs', 'pub mod retry;', 'src/retry/mod.rs'],
  ['a.go', 'package a\nimport "example.com/shop/web/src/retry"', 'src/retry/retry.go'],
  ['src/main/com/shop/A.java', 'import com.shop.net.Retry;', 'src/main/com/shop/net/Retry.java'],
  ['src/a.cc', '#include "net/retry.h"', 'src/net/retry.h'],
  ['lib/a.rb', "require_relative 'net/retry'", 'lib/net/retry.rb'],
])('%s: %s', async ([path, code, imported]) => {
  const before = { 'shop/__init__.py': '', 'src/net/base.ts': '', 'src/main/com/shop/net/Base.java': '' };
  expect(await said(CLAIM, before, { [path]: code })).toBe('missing-import');
  expect(await said(CLAIM, before, { [path]: code, [imported]: '// retry' })).toBe('unchecked');
});

test.for([
  ['a library', { 'src/a.ts': "import pino from 'pino';" }],
  ['a file that git ignores', { 'src/a.ts': "import './schema';", 'src/.gitignore': 'schema.ts' }],
  ['what the build makes', { 'src/a.ts': "import '../dist/a.js';" }],
  ['a fixture', { 'test/fixtures/a.ts': "import './nothing';" }],
  ['an optional import', { 'shop/a.py': 'try:\n  from ._speedups import add\nexcept ImportError:\n  pass' }],
  [
    'a name that is handed on',
    { 'src/a.ts': "import { keep } from './all';", 'src/all.ts': "export * from './products';" },
  ],
  [
    'a type that is handed on',
    { 'src/a.ts': "import type { Keep } from './all';", 'src/all.ts': "export type * from './products';" },
  ],
  ['an import in a comment', { 'src/a.ts': "// import './nothing';" }],
])('%s is not missing', async ([, after]) => expect(await said(CLAIM, {}, after)).toBe('unchecked'));

test.for([
  [
    'a module of a package in a namespace',
    { 'libs/acme/net/__init__.py': '' },
    { 'libs/acme/a.py': 'from acme.net.retry import retry' },
    'missing-import',
  ],
  [
    'a module of a namespace, which a library may add to',
    { 'libs/acme/net/__init__.py': '' },
    { 'libs/acme/a.py': 'from acme.storage import bucket' },
    'unchecked',
  ],
  [
    'a name from a folder that lacks its `__init__`',
    { 'shop/__init__.py': '', 'shop/net/types.py': '' },
    { 'shop/a.py': 'from shop.net import Retry' },
    'missing-import',
  ],
  [
    'a module from such a folder',
    { 'shop/__init__.py': '', 'shop/net/types.py': '' },
    { 'shop/a.py': 'from shop.net import types' },
    'unchecked',
  ],
  [
    'a source file, where all compiled files are ignored',
    { '.gitignore': '*.js' },
    { 'src/a.ts': "import './retry';" },
    'missing-import',
  ],
  ['one compiled file that is ignored', { '.gitignore': 'retry.js' }, { 'src/a.ts': "import './retry';" }, 'unchecked'],
  [
    'a module whose namesake another folder had',
    { 'src/old/mod.rs': 'mod retry;\n', 'src/old/retry.rs': '' },
    { 'src/old/mod.rs': 'mod retry;\nfn a() {}\n', 'src/net/mod.rs': 'mod retry;\n' },
    'missing-import',
  ],
  [
    'a module, beside a file whose path ends the same',
    {},
    { 'napi/src/lib.rs': 'fn a() {}\n', 'src/lib.rs': 'mod retry;\n' },
    'missing-import',
  ],
  [
    'a file that the base imported and lacked too',
    { 'src/a.ts': "import './schema';\n" },
    { 'src/a.ts': "import './schema';\nrun();\n", 'src/b.ts': "import './schema';" },
    'unchecked',
  ],
])('the import of %s', async ([, before, after, wanted]) => expect(await said(CLAIM, before, after)).toBe(wanted));

test('a name that its file lacks is missing', async () => {
  const after = (name) => ({ 'src/a.ts': `import { ${name} } from './products.js';` });
  expect([await said(CLAIM, {}, after('discounts')), await said(CLAIM, {}, after('products'))]).toEqual([
    'missing-import',
    'unchecked',
  ]);
});

test('a maintainer can waive it, until the next push', async () => {
  const m = branchOf({}, { 'src/a.ts': "import './made-in-ci';" });
  const forge = new MemoryForge(m, `- ${CLAIM}`, { author: 'devin-ai-integration[bot]', config: 'proof: supplied' });
  const verdicts = [(await forge.run()).verdict];
  forge.say('/pushproof waive CI makes that file', 'owner');
  verdicts.push((await forge.run()).verdict);
  m.commit('More', { 'src/b.ts': "import './lost';" });
  expect([...verdicts, (await forge.run()).verdict]).toEqual(['rejected', 'verified', 'rejected']);
});
