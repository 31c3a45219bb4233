import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { parseConfig } from '../support/config.js';
import { test } from '../support/fixtures.js';
import { AGENT, GitHub, TOKEN } from '../support/github.js';
import { INVENTED, ROOT } from '../support/project.js';

const run = (p, github, args, env) =>
  p.outside.cli(args, { env: { ...github.environment, GITHUB_TOKEN: TOKEN, ...env } });

test('audit tallies by agent, lists what it cannot judge, and asks little', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  for (let n = 0; n < 7; n++) github.open('- Added cart persistence', { author: 'cursor[bot]' });
  github.open(`- Added \`src/coupons.js\` (${p.cart})`, { author: AGENT });
  github.open('Keeps the cart.');
  Object.assign(github.open(p.report(), { author: AGENT }), { state: 'CLOSED', head: INVENTED.padEnd(40, '0') });

  const { code, stdout } = await run(p, github, ['audit', 'shop/web', '--format', 'json']);
  const { agents, pulls } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(agents).toMatchObject([
    { agent: 'cursor', pulls: 7, blocked: { pasted: 7, supplied: 0 }, contradicted: 0 },
    { agent: 'devin', pulls: 2, blocked: { pasted: 1, supplied: 1 }, contradicted: 1 },
    { agent: null, pulls: 1, blocked: { pasted: 0, supplied: 0 }, contradicted: 0 },
  ]);
  expect(pulls.slice(0, 3)).toMatchObject([
    { number: 11, verdict: 'error' },
    { number: 10, verdict: 'none' },
    {
      number: 9,
      verdict: 'rejected',
      contradictions: [{ rule: 'missing-file', url: `${github.url}/shop/web/pull/9` }],
    },
  ]);
  expect(github.calls.length).toBeLessThanOrEqual(pulls.length);
  expect([github.statuses, github.posts]).toEqual([[], []]);
  expect((await run(p, github, ['audit', 'shop/web', '--last', '3'])).stdout).toMatch(
    /3 recent pull requests[\s\S]*#9 .*pull\/9\n +\[missing-file\][\s\S]*Could not be judged:\n {2}#11/,
  );
});

test('audit covers an organisation, goes on past a repository that it cannot read, and suggests a config', async ({
  p,
}) => {
  const github = await GitHub.start(p, '- Added `keep`', { author: AGENT });
  github.onCall = ({ path, json }) => {
    if (path === '/orgs/shop/repos')
      return { json: [{ name: 'vault' }, { name: 'old', archived: true }, { name: 'web' }] };
    if (json.variables?.repo === 'vault') return { status: 403, json: { message: 'Resource not accessible' } };
  };
  const { code, stdout } = await run(p, github, ['audit', 'shop', '--format', 'json']);
  const { pulls, skipped, suggestedConfig } = JSON.parse(stdout);
  expect([code, skipped.map(({ repository }) => repository)]).toEqual([0, ['shop/vault']]);
  expect(pulls).toMatchObject([{ repository: 'shop/web', under: { pasted: 'rejected', supplied: 'verified' } }]);
  expect(pulls[0].blocks).toContainEqual(
    expect.objectContaining({ rule: 'missing-log', url: `${github.url}/shop/web/pull/1`, isOnlyPasted: true }),
  );
  expect(parseConfig(suggestedConfig, 'suggested').proof).toBe('supplied');
});

test.for(['text', 'markdown'])(
  'audit as %s leads with what was false, names a pull request once, and sums up the missing pastes',
  async (format, { p }) => {
    const github = await GitHub.start(p, `- Added \`src/coupons.js\` (${INVENTED})`, { author: AGENT });
    github.say(`I added \`src/gifts.js\` in ${p.cart}.`);
    for (let n = 0; n < 2; n++) github.open(`- Added \`src/coupons.js\` (${p.cart})`, { author: AGENT });
    for (let n = 0; n < 2; n++) github.open('- Added `keep`', { author: AGENT });
    const { stdout } = await run(p, github, ['audit', 'shop/web', '--format', format]);
    expect(stdout.split('\n\n')[1]).toContain('What was false');
    expect(stdout.match(/#\d+/g)).toEqual(['#3', '#2', '#1']);
    expect(stdout.split('\n').filter((line) => line.includes('missing-log'))).toEqual([
      expect.stringContaining('Missing pastes block 5 pull requests'),
    ]);
    expect(stdout).not.toContain('mode: warn');
  },
);

test('audit shows an unmet criterion and a false reference, each with its link', async ({ p }) => {
  const github = await GitHub.start(p, `${p.report()}\n\nCloses #40`, { author: AGENT });
  github.issues.push({ number: 40, body: '## Acceptance criteria\n\n- [ ] Add `GiftCard`' });
  const post = github.say('I filed #77 for the rest.');
  const { stdout } = await run(p, github, ['audit', 'shop/web']);
  expect(stdout).toMatch(/\[unmet-request, not blocked\].*GiftCard.*\n.*issues\/40/);
  expect(stdout).toMatch(new RegExp(`\\[false-reference, not blocked\\].*\n +${post.url}`));
});

test("only an owner's audit takes the owner's default", async ({ p }) => {
  const github = await GitHub.start(p, '- Added `keep`', { author: AGENT });
  github.onCall = ({ path }) =>
    ({
      '/orgs/shop/repos': { json: [{ name: 'web' }] },
      '/repos/shop/.github/contents/.github/pushproof.yml': { json: { content: btoa('proof: supplied') } },
    })[path];
  const verdictOf = async (name) =>
    JSON.parse((await run(p, github, ['audit', name, '--format', 'json'])).stdout).pulls[0].verdict;
  expect([await verdictOf('shop'), await verdictOf('shop/web')]).toEqual(['verified', 'rejected']);
});

test('an interrupted audit prints what it has judged, and leaves no clone', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  github.say('/pushproof waive read it myself', 'owner');
  github.open(p.report(), { author: AGENT });
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli/pushproof.cjs'), 'audit', 'shop/web', '--format=json'], {
    env: { ...p.env, ...github.environment, GITHUB_TOKEN: TOKEN, TMPDIR: p.directory },
  });
  // Only the older pull request has a waiver to ask about, and that answer never comes.
  github.onCall = ({ path }) => (path.endsWith('/permission') ? new Promise(() => child.kill('SIGINT')) : undefined);
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect([code, JSON.parse(stdout)]).toMatchObject([130, { isInterrupted: true, pulls: [{ number: 2 }] }]);
  expect(readdirSync(p.directory).filter((name) => name.startsWith('pushproof-'))).toEqual([]);
});

test.for([['shop/web/src'], ['shop/web', '--last', '0'], ['shop/web', '--last', 'ten']])(
  'audit %s %s is refused',
  async (args, { p }) => {
    expect(await p.outside.cli(['audit', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/names no repository|whole number/),
    });
  },
);

test("pr goes by GitHub's badge where the token may not look up access", async ({ p }) => {
  const github = await GitHub.start(p, `- Added coupons (${INVENTED})`, { author: AGENT });
  github.say('/pushproof waive read it myself', 'owner');
  github.onCall = ({ path }) =>
    path.endsWith('/permission') ? { status: 403, json: { message: 'Must have push access' } } : undefined;
  expect(await run(p, github, ['pr', 'shop/web#1'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('badge'),
  });
});

test('pr reaches the API and git through a proxy', async ({ p }) => {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  // Git sends a plain request through a proxy, and the API client opens a tunnel.
  const forward = (incoming, response) =>
    github.handle(Object.assign(incoming, { url: incoming.url.replace(/^http:\/\/[^/]+/, '') }), response);
  const proxy = createServer(forward).on('connect', (_request, socket) => {
    const upstream = connect(new URL(github.url).port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const each of [socket, upstream]) each.on('error', () => {});
    socket.pipe(upstream).pipe(socket);
    p.cleanups.push(() => socket.destroy());
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  p.cleanups.push(() => proxy.close());
  // Only the proxy knows this name.
  const env = {
    GITHUB_TOKEN: TOKEN,
    GITHUB_SERVER_URL: 'http://forge.invalid',
    HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}`,
  };
  expect(await p.outside.cli(['pr', 'shop/web#1'], { env, isBundled: true })).toMatchObject({ code: 0, stderr: '' });
});
