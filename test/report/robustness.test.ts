import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CheckError, isReport, parseReport } from '../../src/index.js';
import { maskSecrets } from '../../src/text/secrets.js';
import { reportLike } from '../support/arbitraries.js';
import { parseConfig } from '../support/config.js';

const REPORT = '## Done\n- Added the café menu (4be17c2)\n\n```\n$ git log --oneline\n4be17c2 Add the café menu\n```\n';
const utf16be = (text) => Buffer.from(text, 'utf16le').swap16();

const SAVED = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => utf16be(`\ufeff${text}`),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'decomposed accents': (text) => text.normalize('NFD'),
  'colour codes': (text) => text.replaceAll('4be17c2', '\u001b[33m4be17c2\u001b[m'),
};

test.each(Object.keys(SAVED))('a report and a config saved with %s read as the clean ones', (name) => {
  expect(parseReport(SAVED[name](REPORT))).toEqual(parseReport(REPORT));
  expect(parseConfig(SAVED[name]('mode: warn\nhandoffs:\n  - café.md\n'), 'c.yml')).toMatchObject({
    mode: 'warn',
    handoffs: ['café.md'],
  });
});

test('a report and a config in another encoding are still read, with a warning', () => {
  const warnings = [];
  const config = parseConfig(Buffer.from('# café\nmode: warn\n', 'latin1'), 'c.yml', {
    warn: (text) => warnings.push(text),
  });
  expect([config.mode, warnings]).toEqual(['warn', [expect.stringContaining('`c.yml` is not UTF-8')]]);
  expect(parseReport(Buffer.from(REPORT, 'latin1'))).toMatchObject({
    encodingWarning: expect.stringContaining('not UTF-8'),
    claims: [{ line: 2 }],
    evidence: [{ kind: 'log' }],
  });
});

test.each([
  'feature/PROJ-1234-add-the-cart-011CUQx7Lm4RbT9vKp2WdZ8N',
  'the foreign key: orders.user_id',
  'V20240115_AddUserPreferencesTable.sql',
  'sk-learn-pipeline and hf_transformers',
  'ssh://git@example.com/shop/web.git',
  'GITHUB_TOKEN=$(gh auth token) max_token=4096',
])('%s is no credential', (text) => expect(maskSecrets(text)).toBe(text));

test.each([
  ['mod: warn', 'unknown key `mod` on line 1 (write `mode`)'],
  ['rules:\n  missing-log: warn', '`warn` at `rules.missing-log` on line 2 (use `error` or `warning` or `off`)'],
  ['handoffs: HANDOFF.md', 'use a list'],
  ['handoffs:\n  - !old/**', 'quote any value'],
  ['rules:\n\tmissing-log: off', 'indent with spaces'],
  ['mode: warn\nmode: enforce', 'must be unique'],
  ['overrides:\n  - rules: {}', 'needs `authors`, `agents` or `paths`'],
  ['overrides:\n  - agents: [codecs]\n    rules: {}', 'unknown agent `codecs`'],
  [Buffer.from('mode: warn', 'utf16le'), 'byte order mark'],
])('a broken config names its cause: %j', (text, cause) => {
  expect(() => parseConfig(text, 'c.yml')).toThrow(CheckError);
  expect(() => parseConfig(text, 'c.yml')).toThrow(cause);
});

test('the reader never throws, and every line that it names exists', () => {
  const property = fc.property(fc.oneof(reportLike, fc.string({ unit: 'binary' })), (body) => {
    const { claims, citations, evidence } = parseReport(body);
    const lines = body.split(/\r\n|\r|\n/).length;
    expect([...claims, ...citations, ...evidence].filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([]);
    expect(isReport({ surface: 'comment', author: 'claude[bot]', authorType: 'Bot', body })).toBeTypeOf('boolean');
  });
  fc.assert(property, { seed: 1, numRuns: 500, examples: [['&#10;Added '], ['<pre>&#10;4be17c2</pre>']] });
});
