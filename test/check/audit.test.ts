import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect } from 'vitest';
import { parseConfig } from '../support/config.js';
import { test } from '../support/fixtures.js';
import { AGENT, GitHub, TOKEN } from '../support/github.js';
import { INVENTED } from '../support/project.js';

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
    /3 recent pull requests[\s\S]*#9 \[missing-file\].*\n.*pull\/9\n[\s\S]*Could not be judged:\n {2}#11/,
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
