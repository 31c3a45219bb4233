import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { fenced } from '../support/project.js';

const proved = async (p, check, claim) => outcome(await check(`- ${claim}\n\n${(await p.work.cli(['prove'])).stdout}`));

test.for([
  'fix/☀️-theme',
  'カート/丸め\u3000処理',
  'fix/re\u0301sume\u0301',
  '7654321',
  'fix(cart),#12',
  "it's/$HOME&more",
  'a\u00a0b',
])('a branch called %s', async (name, { p, check }) => {
  p.work.git(['switch', '-qc', name]);
  p.work.git(['push', '-q', 'origin', name]);
  expect(await proved(p, check, `Added the cart (${p.cart})`)).toBe('verified');
  const [command] = /git ls-remote.*/.exec((await p.work.cli(['prove'])).stdout);
  expect(p.work.terminal(command)).toContain(p.work.sha());
});

test('hashes of four digits in a log and a push', async ({ p, check }) => {
  p.work.git('config core.abbrev 4');
  const coupons = p.work.commit('Add coupons');
  const pushed = p.work.push();
  expect(
    outcome(
      await check(
        p.report(
          [`Added coupons (${coupons})`],
          fenced(`${p.work.terminal('git log --oneline -3', 'git rev-parse --short HEAD')}\n${pushed}`),
        ),
      ),
    ),
  ).toBe('verified');
});

test.for([
  ['Good "git" signature for agent@example.com with ED25519 key SHA256:x'],
  [
    'gpg: Signature made Mon Jun  1 10:00:00 2026 UTC\ngpg:                using RSA key 0123456789ABCDEF\ngpg: Good signature from "Test Agent"',
  ],
])('a log with signatures is read past them: %s', async ([signature], { m }) => {
  const signed = (subject) =>
    m.report(m.claims(), m.evidence().replace('Round totals to whole cents', `${signature}\n${subject}`));
  expect(outcome(await m.judge(signed('Round totals to whole cents')))).toBe('verified');
  expect(outcome(await m.judge(signed('Add coupons and gifts')))).toBe('rejected: log-mismatch');
});

function forkOf(p) {
  const fork = p.bare('me/web');
  p.work.git(['push', '-q', fork.directory, 'main']);
  return pathToFileURL(fork.directory).href;
}

test("in a fork, the branch is origin's and the base is upstream's", async ({ p, check }) => {
  const fork = forkOf(p);
  p.onMain('Add gifts', { 'src/gifts.js': 'export {};\n' });
  p.work.terminal(
    'git remote rename origin upstream',
    `git remote add origin ${fork}`,
    'git fetch -q upstream',
    'git switch -qc coupons upstream/main',
  );
  const coupons = p.work.commit('Add coupons', { 'src/coupons.js': 'export {};\n' });
  p.work.git('push -q origin coupons');
  p.onMain('Work that the checkout has not fetched');
  expect(await proved(p, check, `Added \`src/coupons.js\` (${coupons})`)).toBe('verified');
  expect(await proved(p, check, 'Added `src/gifts.js`')).toBe('rejected: missing-file');
});

test('a remote that is pushed to at another address', async ({ p, check }) => {
  p.work.terminal(`git remote set-url --push origin ${forkOf(p)}`, 'git switch -qc coupons');
  const coupons = p.work.commit('Add coupons');
  p.work.git('push -qu origin coupons');
  expect(await proved(p, check, `Added coupons (${coupons})`)).toBe('verified');
});

test('the guard follows a default branch that has become develop', async ({ p }) => {
  p.work.terminal('git push -q origin main:develop', 'git remote set-head origin main', 'git switch -q develop');
  p.remote.git('symbolic-ref HEAD refs/heads/develop');
  expect(await p.work.cli(['hook', 'guard'])).toMatchObject({ code: 1, stderr: expect.stringContaining('`develop`') });
});
