import { describe, expect } from 'vitest';
import { outcome, test, verdictsOf } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';
import { INVENTED } from '../support/project.js';

const FALSE_REPORT = `## Status report\n\n- Added coupons (${INVENTED})\n`;
const WAIVE = '/pushproof waive read the diff myself';

function withFalseReport(m, author = AGENT) {
  const forge = new MemoryForge(m);
  return { forge, post: forge.say(FALSE_REPORT, author) };
}

const verdicts = async (forge) => verdictsOf(await forge.run());

describe('superseding', () => {
  test('a log covers replies before and after it, but not a newer commit', async ({ m }) => {
    const forge = new MemoryForge(m);
    forge.say(`Fixed in ${m.cart}.`);
    forge.say(m.report());
    forge.say(`Fixed in ${m.totals}.`);
    const coupons = m.commit('Add coupons');
    forge.say(`Fixed in ${coupons}.`);
    expect(await verdicts(forge)).toEqual(['superseded', 'verified', 'superseded', 'rejected']);
  });

  test('evidence alone fixes a reply, and never blocks', async ({ m }) => {
    const forge = new MemoryForge(m);
    const stale = m.evidence();
    const coupons = m.commit('Add coupons');
    forge.say(stale);
    expect((await forge.run()).status).toBe('success');
    forge.say(`Fixed in ${coupons}.`);
    forge.say(m.evidence());
    expect(await verdicts(forge)).toEqual(['superseded', 'no-claims']);
  });

  test('stale evidence is fixed only by a later report', async ({ m }) => {
    const forge = new MemoryForge(m);
    const stale = m.report();
    m.commit('Add coupons');
    forge.say(m.report());
    forge.say(stale);
    expect(await verdicts(forge)).toEqual(['verified', 'rejected']);
    forge.say(m.report());
    expect(await verdicts(forge)).toEqual(['verified', 'superseded', 'verified']);
  });

  test('a wrong claim must be named by a verified report of its author or of a writer', async ({ m }) => {
    const { forge, post } = withFalseReport(m);
    const replacing = `${m.report()}\nReplaces: ${post.url}\n`;
    forge.say(m.report());
    forge.say(`Replaces: ${post.url}`);
    forge.say(replacing, 'cursor[bot]');
    expect((await verdicts(forge))[0]).toBe('rejected');
    forge.say(replacing, 'co-owner');
    expect((await verdicts(forge))[0]).toBe('superseded');
  });

  test('a Replaces line may be edited into an earlier report, which keeps its time', async ({ m }) => {
    const forge = new MemoryForge(m, m.report(), { author: AGENT });
    const post = forge.say(FALSE_REPORT);
    m.commit('Add coupons');
    forge.edit(forge.description, `${forge.description.body}\nReplaces: ${post.url}\n`);
    expect(await verdicts(forge)).toEqual(['verified', 'superseded']);
  });

  test('Replaces covers the revision that stood then, and never a file', async ({ m }) => {
    const { forge, post } = withFalseReport(m);
    m.commit('Hand off', { 'HANDOFF.md': FALSE_REPORT });
    forge.say(`${m.report()}\nReplaces: all\n`);
    expect(await verdicts(forge)).toEqual(['superseded', 'verified', 'rejected']);
    forge.edit(post, `${FALSE_REPORT}- Added taxes\n`);
    expect(await verdicts(forge)).toEqual(['rejected', 'verified', 'rejected']);
  });
});

describe('waivers', () => {
  test('one covers what stood then, and the summary gives its reason', async ({ m }) => {
    const { forge } = withFalseReport(m);
    forge.say(WAIVE, 'owner');
    expect((await forge.run()).status).toBe('success');
    expect(forge.summary).toContain('Waived by `owner`: `read the diff myself`');
    forge.say(FALSE_REPORT);
    expect(await verdicts(forge)).toEqual(['waived', 'rejected']);
  });

  test('none counts from a passer-by, a bot, an edit, a quotation, or without a reason', async ({ m }) => {
    const { forge } = withFalseReport(m);
    forge.say(WAIVE, 'passer-by');
    forge.say(WAIVE, 'cursor[bot]');
    forge.edit(forge.say('Looking.', 'owner'), WAIVE);
    forge.say(`> ${WAIVE}`, 'owner');
    forge.say('/pushproof waive', 'owner');
    expect(await verdicts(forge)).toEqual(['rejected']);
  });

  test("one's own report needs self-waive", async ({ m }) => {
    const { forge } = withFalseReport(m, 'owner');
    forge.say(WAIVE, 'owner');
    expect(await verdicts(forge)).toEqual(['rejected']);
    forge.config = 'self-waive: true\n';
    expect(await verdicts(forge)).toEqual(['waived']);
  });

  for (const hasNoActivity of [false, true]) {
    test(`one covers a handoff until it changes, ${hasNoActivity ? 'without' : 'with'} push history`, async ({ m }) => {
      const handOff = (text) => m.commit('Hand off', { 'HANDOFF.md': text });
      handOff(FALSE_REPORT);
      const forge = Object.assign(new MemoryForge(m, 'The cart.', { author: 'guest' }), { hasNoActivity });
      expect(await verdicts(forge)).toEqual(['rejected']);
      forge.say(WAIVE, 'owner');
      expect([await verdicts(forge), await verdicts(forge)]).toEqual([['waived'], ['waived']]);
      await m.rebase();
      expect(await verdicts(forge)).toEqual(['waived']);
      handOff(`${FALSE_REPORT}- Added taxes\n`);
      expect(await verdicts(forge)).toEqual(['rejected']);
    });
  }
});

describe('missing-report', () => {
  test("an agent's pull request owes one unless it is a draft, and the summary gives the way out", async ({ m }) => {
    const forge = new MemoryForge(m, '- [ ] Keep the cart', { author: AGENT, isDraft: true });
    expect(outcome(await forge.run())).toBe('none');
    forge.isDraft = false;
    expect(outcome(await forge.run())).toBe('rejected: missing-report');
    expect(forge.summary).toMatch(/## Status report[\s\S]*\/pushproof waive/);
    forge.say(WAIVE, 'owner');
    expect((await forge.run()).status).toBe('success');
  });
});
