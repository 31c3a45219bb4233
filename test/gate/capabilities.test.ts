import { expect } from 'vitest';
import { test, verdictsOf } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';
import { INVENTED } from '../support/project.js';

/** As on Gitea, any activity moves the time at which the description may have been edited. */
function undated(m, body) {
  const forge = new MemoryForge(m, body, { author: AGENT });
  forge.capabilities = { editHistory: false, pushHistory: true };
  forge.revisions = async () => new Map();
  const run = () => Object.assign(forge.description, { editedAt: m.wait() }) && forge.run();
  return { forge, run };
}

test('with no edit history, the description neither cures nor replaces a later comment', async ({ m }) => {
  const report = m.report();
  const { forge, run } = undated(m, `${report}\n\nReplaces: all`);
  m.commit('Add coupons');
  forge.say(report);
  expect(verdictsOf(await run())).toEqual(['verified', 'rejected']);
  expect(forge.summary).toContain('no edit history');
});

test('with no edit history, a waiver lasts until the description changes', async ({ m }) => {
  const { forge, run } = undated(m, `- Added coupons (${INVENTED})`);
  await run();
  forge.say('/pushproof waive read it myself', 'owner');
  expect((await run()).status).toBe('success');
  forge.description.body += '\n- Added refunds (c0ffee1)';
  expect((await run()).status).toBe('failure');
});

test('with no push history, stale evidence is shown in the open, with what was left unchecked', async ({ m }) => {
  const report = m.report();
  m.commit('Add coupons');
  const forge = new MemoryForge(m, report, { author: AGENT });
  forge.capabilities = { editHistory: true, pushHistory: false };
  expect(await forge.run()).toMatchObject({ status: 'success', unavailable: ['push-history'] });
  expect(forge.summary.split('<details>')[0]).toMatch(/no push history for that time.*stale-checkout/);
  expect(forge.summary).toContain('no push history for this branch');
});
