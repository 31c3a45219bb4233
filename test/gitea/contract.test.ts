import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { isOnGitea } from '../../src/agent/init/forge.js';
import { SYSTEM_CLOCK } from '../../src/clock.js';
import { Client } from '../../src/forges/api/client.js';
import { forgeOf } from '../../src/forges/open.js';
import { openCheckout } from '../../src/git/checkout.js';
import { SILENT } from '../../src/log.js';
import { forgeContract } from '../support/contract.js';
import { test } from '../support/fixtures.js';
import { AGENT, Site } from './site.js';

const connectionTo = ({ token, url, org }) => ({
  kind: 'Gitea',
  token,
  serverUrl: url,
  apiUrl: `${url}/api/v1`,
  owner: org,
  repo: 'web',
});

forgeContract(async (p, body) => {
  const site = await Site.create(p, { '.github/pushproof.yml': 'mode: warn\n' });
  await site.push();
  await site.open(body);
  const comment = (user, path, text) =>
    site.api(user, 'POST', 'pulls/1/reviews', { event: 'COMMENT', comments: [{ path, new_position: 1, body: text }] });
  return {
    connection: connectionTo(site),
    say: site.say,
    async edit({ id }, text) {
      // Gitea's times are whole seconds.
      await setTimeout(1100);
      await site.api('owner', 'PATCH', `issues/comments/${id}`, { body: text });
    },
    async review(path, question, answer) {
      await comment('owner', path, question);
      await comment(AGENT, path, answer);
    },
    push: (flags) => site.push(flags),
    check: (sha, context) => site.api('owner', 'POST', `statuses/${sha}`, { context, state: 'failure' }),
  };
});

test("a writer's token tells writers from readers, and does not guess where a team only reads", async ({ p }) => {
  const site = await Site.create(p);
  await site.api('admin1', 'PUT', `collaborators/${site.gate}`, { permission: 'write' });
  const canWrite = (login) =>
    forgeOf(new Client(connectionTo(site), SYSTEM_CLOCK, SILENT), { configPath: '' }).canWrite(login);
  expect([await canWrite('owner'), await canWrite('passer-by')]).toEqual([true, false]);
  const team = {
    name: 'readers',
    permission: 'read',
    includes_all_repositories: true,
    units: ['repo.code', 'repo.pulls'],
  };
  const { id } = await site.api('admin1', 'POST', `/orgs/${site.org}/teams`, team);
  await site.api('admin1', 'PUT', `/teams/${id}/members/passer-by`);
  expect(await canWrite('passer-by')).not.toBe(true);
});

test("a commit's open pull requests are found by their refs", async ({ p }) => {
  const site = await Site.create(p);
  const pullsAt = (sha) =>
    forgeOf(new Client(connectionTo(site), SYSTEM_CLOCK, SILENT), { configPath: '' }).pullsAtCommit(sha);
  const head = p.work.sha();
  expect(await pullsAt(head)).toEqual([]);
  await site.push();
  await site.open('The first.');
  expect([await pullsAt(head), await pullsAt(p.work.sha('HEAD~'))]).toEqual([[1], []]);
  await site.push('', { branch: 'twin' });
  await site.open('Its twin.', { head: 'twin' });
  expect(await pullsAt(head)).toEqual([1, 2]);
  await site.api('owner', 'PATCH', 'pulls/2', { state: 'closed' });
  expect(await pullsAt(head)).toEqual([1]);
});

test('`init` knows Gitea at an address that does not name it', async ({ p }) => {
  await Site.create(p);
  expect(await isOnGitea(await openCheckout(p.work.directory))).toBe(true);
});
