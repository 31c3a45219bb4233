import { describe, expect } from 'vitest';
import { ownersMatcher } from '../../src/text/globs.js';
import { outcome, test } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';
import { BRANCH } from '../support/project.js';

const TRUE = '- Added `keep`\n- Added `cents`';
const FALSE = `${TRUE}\n- Added \`GiftCard\``;

function judge(m, body, config, { shared = {}, author = AGENT, ...more } = {}) {
  return Object.assign(new MemoryForge(m, body, { author, config }), { shared, ...more }).run();
}

describe('extends', () => {
  test('local keys win, rules merge and lists append, through every layer', async ({ m }) => {
    const shared = {
      'shop/base':
        'proof: supplied\nmode: warn\nrules: { missing-symbol: warning }\nignore-authors: [a]\nagents: [worker]',
      'shop/team@v2': 'extends: shop/base\nrules: { stale-base: off }',
    };
    const config = 'extends: shop/team@v2\nmode: enforce\nagents: [other]\n';
    expect(outcome(await judge(m, FALSE, config, { shared, author: 'worker' }))).toBe(
      'verified: missing-symbol (warning)',
    );
    expect((await judge(m, FALSE, `${config}rules: { missing-symbol: error }`, { shared })).status).toBe('failure');
  });

  test.for([
    ['a loop', { 'shop/a': 'extends: shop/b', 'shop/b': 'extends: shop/a' }, /loop.*shop\/a.*shop\/b.*shop\/a/],
    ['a missing file', { 'shop/a': 'extends: shop/b:gate.yml' }, /`shop\/b:gate\.yml` was not found.*shop\/a/],
    ['a misspelt key', { 'shop/a': 'mood: warn' }, /shop\/a.*an unknown key on line 1/],
    ["a pull request's ref", { 'shop/a': 'extends: shop/web@refs/pull/1/head' }, /shop\/a.*`extends`/],
  ])('%s is an error that names it', async ([, shared, cause], { m }) => {
    const result = await judge(m, m.report(), 'extends: shop/a', { shared, changedPaths: async () => ['src/cart.js'] });
    expect([result.status, result.error]).toEqual(['error', expect.stringMatching(cause)]);
  });

  test("a config on the pull request's own branch is read from its base", async ({ m }) => {
    const shared = { [`shop/web@${BRANCH}`]: 'mode: warn', 'shop/web@main': 'proof: supplied' };
    expect((await judge(m, FALSE, `extends: shop/web:gate.yml@${BRANCH}`, { shared })).status).toBe('failure');
  });

  test('the repair of a broken `extends` is not judged by the config that it brings', async ({ m }) => {
    const repair = { changedPaths: async () => ['.github/pushproof.yml'], readConfig: async () => 'mode: warn' };
    const status = async (body) => (await judge(m, body, 'extends: shop/gone\nproof: supplied', repair)).status;
    expect([await status(TRUE), await status(FALSE)]).toEqual(['success', 'failure']);
  });
});

describe('must-mention', () => {
  const withPort = (m, more, patterns = 'infra/, "!**/*.md"') => {
    m.commit('Open the port', { 'infra/main.tf': 'port = 22\n', 'infra/README.md': 'Ports\n' });
    return judge(m, `${TRUE}\n\n${more}`, `proof: supplied\nmust-mention: [${patterns}]`);
  };
  const pathsOf = (listed) => listed.map(({ path }) => path);

  test.for([
    'Updated `infra/main.tf`.',
    'Updated main.tf.',
    '- Opened port 22 in `infra/main.tf`',
    '- `infra/main.tf`: allows SSH',
    'Reworked `main.tf`, its name is unchanged.',
  ])('is met, and the file still listed: %s', async (told, { m }) => {
    const { status, mustMention } = await withPort(m, told);
    expect([status, pathsOf(mustMention)]).toEqual(['success', ['infra/main.tf']]);
  });

  test.for([
    '',
    'The branch is up to date with main.',
    'Updated the port.',
    'Noticed a port in `infra/main.tf`.',
    'Updated `infra/`.',
    'Next step: update `infra/main.tf`.',
    'Fixes the cart, and I did not touch `infra/main.tf`.',
  ])('is not met: %s', async (told, { m }) => {
    const result = await withPort(m, told);
    expect([outcome(result), pathsOf(result.unmentioned)]).toEqual(['rejected: unmentioned-change', ['infra/main.tf']]);
  });

  test.for(['infra', '"*.tf"'])('takes the pattern %s', async (pattern, { m }) =>
    expect((await withPort(m, '', pattern)).status).toBe('failure'),
  );

  test.for([
    ['infra', 'a/infra/b/main.tf', 'infrastructure/main.tf'],
    ['infra/', 'a/infra/main.tf', 'a/infra'],
    ['/infra', 'infra/main.tf', 'a/infra/main.tf'],
    ['infra/live', 'infra/live/main.tf', 'a/infra/live/main.tf'],
    ['infra/*', 'infra/main.tf', 'infra/live/main.tf'],
    ['/*', 'main.tf', 'infra/main.tf'],
    ['*.tf', '.infra/main.tf', 'main.tfvars'],
    ['app/(shop)/', 'app/(shop)/page.tsx', 'app/shop/page.tsx'],
  ])('as in CODEOWNERS, %s fits %s and not %s', ([pattern, ...paths]) =>
    expect(paths.map(ownersMatcher([pattern]))).toEqual([true, false]),
  );
});

describe('overrides', () => {
  test("one agent's trial does not cover another's false report", async ({ m }) => {
    const config = 'proof: supplied\noverrides: [{ agents: [devin], mode: warn }]';
    const forge = new MemoryForge(m, FALSE, { author: AGENT, config });
    expect(await forge.run()).toMatchObject({ verdict: 'rejected', status: 'success' });
    forge.say('I added `RefundTable`.', 'claude[bot]');
    expect((await forge.run()).status).toBe('failure');
  });

  test('touching one path tightens the gate', async ({ m }) => {
    const config = 'proof: supplied\noverrides: [{ paths: [src/totals.js], proof: pasted }]';
    expect(outcome(await judge(m, TRUE, config))).toContain('missing-log');
    expect(outcome(await judge(m, TRUE, config.replace('totals', 'tax')))).toBe('verified');
  });

  test('only a change that stays within the paths relaxes it', async ({ m }) => {
    const status = async (paths) =>
      (await judge(m, FALSE, `overrides: [{ paths: [${paths}], mode: warn, proof: supplied }]`)).status;
    expect([await status('src/totals.js'), await status('src/')]).toEqual(['failure', 'success']);
  });
});
