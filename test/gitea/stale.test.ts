import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { GRACE_MS } from '../../src/history/timeline.js';
import { test } from '../support/fixtures.js';
import { startServer } from '../support/server.js';
import { Site } from './site.js';

// It has a file of its own, since it waits out the time by which a report may trail a push.
test('the same evidence passes before a push, and is stale after it', { timeout: 3 * GRACE_MS }, async ({ p }) => {
  const site = await Site.create(p);
  const server = await startServer(site.environment);
  p.cleanups.push(() => server.stop('SIGKILL'));
  await site.protect(server.port);
  await site.push();
  const report = p.report();
  await site.open(report);
  await site.reaches('success');
  p.work.commit('Add coupons');
  await site.push();
  await site.reaches('success');
  await setTimeout(GRACE_MS + 2000);
  await site.say(report);
  expect((await site.reaches('failure')).description).toBe('1 report rejected: stale-checkout');
  expect(await site.merge()).toContain('Not all required status checks');
});
