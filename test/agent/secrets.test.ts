import { expect } from 'vitest';
import { excerpt } from '../../src/text/quote.js';
import { maskSecrets } from '../../src/text/secrets.js';
import { test } from '../support/fixtures.js';

/** Tokens are put together here, so that no scanner takes this file for a leak. */
const filler = (length, unit = 'Qz7') => unit.repeat(length).slice(0, length);
const JWT = `eyJ${filler(33)}.eyJ${filler(380, 'Qz7_-')}.${filler(86)}`;
const INSTALLATION = `ghs_15368_${JWT}`;
const KEY = ['BEGIN', 'END'].map((edge) => `-----${edge} OPENSSH PRIVATE KEY-----`).join(`\n${filler(70)}\nQz7=\n`);

test.for([
  ['a GitHub installation', INSTALLATION],
  ['a GitHub user', `ghu_${filler(36)}`],
  ['a fine-grained GitHub token', `github_pat_${filler(22)}_${filler(59)}`],
  ['a routable GitLab token', `glpat-${filler(40)}.01.${filler(9, 'q7')}`],
  ['a GitLab runner', `glrt-t1_${filler(30)}`],
  ['Anthropic', `sk-ant-oat01-${filler(95, 'Qz7_-')}`],
  ['OpenRouter', `sk-or-v1-${filler(64, 'a1')}`],
  ['PyPI', `pypi-AgEIcHlwaS5vcmc${filler(150)}`],
  ['Docker', `dckr_pat_${filler(27)}`],
  ['a Slack app', `xapp-1-A${filler(10, 'Z7')}-${filler(13, '12')}-${filler(64, 'a1')}`],
  ["Google's service accounts", `ya29.c.${filler(200)}`],
  ['Vault', `hvs.${filler(95)}`],
  ['an encrypted web token', `${JWT}.${filler(40)}.${filler(22)}`],
  ['a private key', KEY],
])('the credential of %s is masked whole', ([, secret]) => {
  expect(maskSecrets(`Use ${secret}. Then stop.`)).toBe('Use ***. Then stop.');
});

test.for([
  ['"out":"ok\\n', '"'],
  ['?auth=x%3A', '&page=2'],
  ['\u001b[31m', '\u001b[0m'],
  ['CI_TOKEN_', ''],
])('a token is masked after %j', ([before, after]) => {
  expect(maskSecrets(before + INSTALLATION + after)).toBe(`${before}***${after}`);
});

test.for([
  ['https://', `aws:${filler(1500)}`, '@example.com/simple'],
  ['{"authorization": "Bearer ', filler(40), '"}'],
  ['aws_secret_access_key = ', filler(40, 'Qz/+'), ''],
  ['https://hooks.slack.com/services/', `T${filler(8)}/B${filler(8)}/${filler(24)}`, ''],
])('what follows %s is masked', ([before, secret, after]) => {
  expect(excerpt(before + secret + after)).toBe(`${before}***${after}`);
});

test.for([
  `Fixed the token in ${filler(40, 'a1')}, and sha256:${filler(64, 'b2')}`,
  'ghs_installation_token_for_the_app_is_read_from_the_environment',
  'npm_config_registry and xai-sdk-python-client-for-the-chat-api',
  'risk-assessment-for-the-new-checkout-flow.md',
  'AWS_SECRET_ACCESS_KEY=$(vault read -field=key aws/creds)',
])('%s is left as it is', (text) => expect(maskSecrets(text)).toBe(text));

test('an excerpt shows no part of a token, wherever it is cut, and keeps the text after one', () => {
  const padded = Array.from({ length: 700 }, (_, spaces) => excerpt(`${' '.repeat(spaces)}${JWT} ${JWT} expired`));
  expect(new Set(padded)).toEqual(new Set(['*** *** expired']));
  expect(excerpt(`${'a'.repeat(74)} ${INSTALLATION} expired`)).toBe(`${'a'.repeat(74)} *** …`);
});

test('no note or unpushed subject takes a credential into a handoff or a listing', async ({ p }) => {
  await p.work.cli(['capture'], { input: `The job had ${INSTALLATION} and this key:\n${KEY}\nRotate both.` });
  p.work.commit(`Try xoxb-${filler(12, '12')}-${filler(12, '34')}-${filler(24)}`);
  await p.work.cli(['handoff', '--unpushed']);
  const shown = [
    p.work.read('HANDOFF.md'),
    (await p.work.cli(['notes'])).stdout,
    (await p.work.cli(['resume'])).stdout,
  ];
  expect(shown[0]).toContain('- The job had *** and this key: *** Rotate both.');
  expect(shown.filter((text) => text.includes('Qz7'))).toEqual([]);
});
