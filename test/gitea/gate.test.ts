import { chmodSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { BRANCH, INVENTED } from '../support/project.js';
import { runBundle } from '../support/runner-bundle.js';
import { startServer, until } from '../support/server.js';
import { AGENT, Site } from './site.js';

const REFUSED = expect.stringContaining('Not all required status checks successful');

async function serve(site, { env, port } = {}) {
  const server = await startServer({ ...site.environment, ...env }, { port });
  site.project.cleanups.push(() => server.stop('SIGKILL'));
  return server;
}

/** A protected repository that delivers to a running server. */
async function gated(p, env) {
  const site = await Site.create(p);
  const server = await serve(site, { env });
  await site.protect(server.port);
  return Object.assign(site, { server });
}

test("a false report's merge is refused, and allowed once it is corrected", async ({ p }) => {
  const site = await gated(p);
  await site.push();
  await site.open(p.report([`Set \`cents\` to 3000 (${p.totals})`]));
  await site.reaches('failure', /wrong-value/);
  expect(await site.merge()).toEqual(REFUSED);
  await site.api(AGENT, 'PATCH', 'pulls/1', { body: p.report([`Set \`cents\` to 100 (${p.totals})`]) });
  await site.reaches('success', /^Passed/);
  const summaries = await until('the new summary', async () =>
    (await site.summaries()).filter(({ body }) => body.includes('passed')).at(0),
  );
  expect([summaries.body, (await site.summaries()).length]).toEqual([expect.stringContaining('no edit history'), 1]);
  expect(await site.merge()).toBe('merged');
  expect(site.server.log).not.toContain(site.token);
});

test("a writer's waiver allows it and outlasts later talk, but not an edit; a reader's counts for nothing", async ({
  p,
}) => {
  const site = await gated(p);
  await site.push();
  await site.open(p.report([`Added billing (${INVENTED})`]));
  await site.reaches('failure', /unknown-commit/);
  await site.say('/pushproof waive trust me', 'passer-by');
  await until('the refusal', async () => (await site.summaries())[0]?.body.includes('write access to the repository'));
  expect(await site.merge()).toEqual(REFUSED);
  await site.say('/pushproof waive I read it myself', 'owner');
  await site.reaches('success', /waived/);
  await setTimeout(1100);
  await site.api(AGENT, 'PATCH', 'pulls/1', { body: p.report(['Added refunds (c0ffee1)']) });
  await site.reaches('failure');
  await site.say('/pushproof waive that too', 'owner');
  await site.reaches('success', /waived/);
  await setTimeout(1100);
  await site.say('Thanks, all.', 'owner');
  const { stdout } = await p.outside.cli(['pr', `${site.url}/${site.slug}/pulls/1`, '--format', 'json'], {
    env: site.environment,
    isBundled: true,
  });
  expect(JSON.parse(stdout).reports[0].verdict).toBe('waived');
  await site.reaches('success', /waived/);
  expect(await until('the merge', async () => (await site.merge()) === 'merged')).toBe(true);
});

test('work on the wrong branch is rejected', async ({ p }) => {
  const site = await gated(p);
  await site.push();
  const evidence = p.work.evidence();
  const astray = p.work.commit('Add alerts');
  await site.push('', { branch: 'alerts' });
  await site.open(p.report([`Added alerts (${astray})`], evidence));
  expect((await site.reaches('failure')).description).toBe('1 report rejected: wrong-branch');
});

test('a force push that rewords leaves a report true, and one that drops its work does not', async ({ p }) => {
  const site = await gated(p);
  await site.push();
  await site.open(p.report());
  await site.reaches('success');
  p.work.git('commit -q --amend -m Reworded');
  await site.push('--force');
  await site.reaches('success');
  p.work.git('reset -q --hard HEAD~');
  await site.push('--force');
  expect((await site.reaches('failure')).description).toContain('dropped-commit');
});

test("a fork's true report passes, and its false reply blocks", async ({ p }) => {
  const site = await gated(p);
  const { full_name: slug } = await site.api('passer-by', 'POST', 'forks', { name: site.org });
  p.work.git(['remote', 'set-url', 'origin', site.gitUrl('passer-by', slug)]);
  await site.push('', { slug, user: 'passer-by' });
  await site.open(p.report(), { author: 'passer-by', head: `passer-by:${BRANCH}` });
  await site.reaches('success', /^Passed/);
  await site.say(p.report([`Added \`WishList\` (${p.totals})`]), 'passer-by');
  await site.reaches('failure', /missing-symbol/);
  expect(await site.merge()).toEqual(REFUSED);
});

test('a server that is killed mid-run leaves the merge blocked, and the next one finishes the work', async ({ p }) => {
  p.outside.write({ 'bin/git': '#!/bin/sh\nsleep 20\n' });
  chmodSync(join(p.directory, 'bin/git'), 0o755);
  const site = await gated(p, { PATH: `${join(p.directory, 'bin')}:${p.env.PATH}` });
  const scratch = () => readdirSync(p.directory).filter((name) => name.startsWith('pushproof-'));
  await site.push();
  await site.open(p.report());
  await site.reaches('pending');
  await site.server.stop('SIGKILL');
  expect([await site.merge(), scratch().length]).toEqual([REFUSED, 1]);
  const server = await serve(site, { port: site.server.port });
  await site.reaches('success');
  expect([await server.stop(), scratch(), await site.merge()]).toEqual([0, [], 'merged']);
});

test('a comment that is edited into a false claim while the server is down blocks after the restart', async ({ p }) => {
  const site = await Site.create(p);
  await site.push();
  await site.open(p.report());
  const { id } = await site.say('On it.');
  // With no webhook, since Gitea would deliver the edit late enough for the new server to get it.
  await site.protect();
  // The status must be newer than the pull request, whose time is in whole seconds and which the edit does not move.
  await setTimeout(2100);
  await site.api(site.gate, 'POST', `statuses/${p.work.sha()}`, { context: 'pushproof', state: 'success' });
  await site.api(AGENT, 'PATCH', `issues/comments/${id}`, { body: `Fixed in ${INVENTED}.` });
  await serve(site);
  await site.reaches('failure', /unknown-commit/);
  expect(await site.merge()).toEqual(REFUSED);
});

test("a repository with no config takes its owner's, once there is one that the gate can see", async ({ p }) => {
  const site = await gated(p);
  const defaults = `/repos/${site.org}/.github`;
  const verdict = async () => {
    const { stdout } = await p.outside.cli(['audit', site.org, '--format', 'json'], { env: site.environment });
    return JSON.parse(stdout).pulls[0].verdict;
  };
  await site.api('admin1', 'POST', `/orgs/${site.org}/repos`, { name: '.github', private: true });
  await site.push();
  await site.open('- Added `keep`');
  await site.reaches('failure');
  await site.api('admin1', 'PUT', `${defaults}/collaborators/${site.gate}`, { permission: 'read' });
  expect(await verdict()).toBe('rejected');
  await site.api('admin1', 'POST', `${defaults}/contents/.github/pushproof.yml`, { content: btoa('proof: supplied') });
  expect(await verdict()).toBe('verified');
  await site.say('Thanks.', 'owner');
  await site.reaches('success');
});

test('the Action, pr and audit give the same verdict', async ({ p }) => {
  const site = await Site.create(p);
  await site.push();
  await site.open(p.report([`Added \`WishList\` (${p.totals})`]));
  const environment = { GITHUB_SERVER_URL: site.url, GITHUB_API_URL: `${site.url}/api/v1` };
  const job = {
    event: 'pull_request',
    payload: { pull_request: { number: 1, head: { sha: p.work.sha() } } },
    inputs: { 'github-token': site.token },
    id: 1,
    temp: mkdtempSync(join(p.directory, 'runner-')),
    env: { GITHUB_REPOSITORY: site.slug, GITHUB_RUN_NUMBER: '1' },
  };
  expect((await runBundle({ project: p, environment }, job)).outputs.verdict).toBe('rejected');
  await site.reaches('failure', /missing-symbol/);
  expect(await site.summaries()).toHaveLength(1);
  const ask = async (...args) =>
    JSON.parse((await p.outside.cli([...args, '--format', 'json'], { env: site.environment, isBundled: true })).stdout);
  expect(outcome(await ask('pr', `${site.slug}#1`))).toMatch(/^rejected: missing-symbol/);
  expect((await ask('audit', site.slug)).pulls).toMatchObject([{ number: 1, verdict: 'rejected', agent: 'devin' }]);
});

test('an issue, a request, a false "Done" and the real fix', async ({ p }) => {
  const site = await gated(p);
  const summaryWith = (pattern) =>
    until(
      `a summary with ${pattern}`,
      async () => (await site.summaries()).find(({ body }) => pattern.test(body))?.body,
    );
  const criteria = '## Acceptance criteria\n\n- [ ] Update `docs/cart.md`\n';
  const issue = await site.api('owner', 'POST', 'issues', { title: 'Cart', body: criteria });
  await site.push();
  await site.open(`${p.report([`Added the totals (${p.totals})`])}\n\nCloses #${issue.number}`);
  expect(await summaryWith(/not found/)).toContain(`[Criterion](${issue.html_url})`);

  const comment = (user, body) =>
    site.api(user, 'POST', `pulls/${site.number}/reviews`, {
      event: 'COMMENT',
      comments: [{ path: 'src/cart.js', new_position: 1, body }],
    });
  await comment('owner', 'Please add a `MAX_CART_ITEMS` constant.');
  await setTimeout(1100);
  const tidy = p.work.commit('Tidy', { 'src/cart.js': 'export const keep = 1;\n' });
  await site.push();
  await comment(AGENT, p.report([`Done in ${tidy}`]));
  await site.say('/pushproof recheck', 'owner');
  expect(await summaryWith(/\[Request\]/)).toContain('It names `MAX_CART_ITEMS`');

  p.work.commit('Limit', { 'src/cart.js': 'export const MAX_CART_ITEMS = 50;\n', 'docs/cart.md': '# Cart\n' });
  await site.push();
  expect(await summaryWith(/`MAX_CART_ITEMS` is new/)).not.toContain('not found');
});
