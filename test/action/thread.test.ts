import { describe, expect } from 'vitest';
import { outcome, test, verdictsOf } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';
import { INVENTED } from '../support/project.js';

const FALSE_REPORT = `## Status report\n\n- Added coupons (${INVENTED})\n`;
const WAIVE = '/pushproof waive read the diff myself';

async function withFalseReport(p, author = AGENT) {
  const github = await GitHub.start(p);
  return { github, post: github.say(FALSE_REPORT, author) };
}

const verdicts = async (github) => verdictsOf(await github.run());

describe('who may block', () => {
  test('the author, a bot and a writer may, and a passer-by may not', async ({ p }) => {
    const github = await GitHub.start(p, 'The cart.', { author: 'guest' });
    for (const author of ['guest', 'home-made[bot]', 'co-owner', 'passer-by']) github.say(FALSE_REPORT, author);
    expect((await github.run()).reports.map(({ source }) => source.author)).toEqual([
      'guest',
      'home-made[bot]',
      'co-owner',
    ]);
  });
});

describe('superseding', () => {
  test('a log covers replies before and after it, but not a newer commit', async ({ p }) => {
    const github = await GitHub.start(p);
    github.say(`Fixed in ${p.cart}.`);
    github.say(p.report());
    github.say(`Fixed in ${p.totals}.`);
    const coupons = p.work.commit('Add coupons');
    p.work.push();
    github.say(`Fixed in ${coupons}.`);
    expect(await verdicts(github)).toEqual(['superseded', 'verified', 'superseded', 'rejected']);
  });

  test('evidence alone mends a reply, and never blocks', async ({ p }) => {
    const github = await GitHub.start(p);
    const stale = p.work.cachedEvidence();
    const coupons = p.work.commit('Add coupons');
    p.work.push();
    github.say(stale);
    expect((await github.run()).status).toBe('success');
    github.say(`Fixed in ${coupons}.`);
    github.say(p.work.evidence());
    expect(await verdicts(github)).toEqual(['superseded', 'no-claims']);
  });

  test('stale evidence is mended only by a later report', async ({ p }) => {
    const github = await GitHub.start(p);
    const stale = p.report();
    p.work.commit('Add coupons');
    p.work.push();
    github.say(p.report());
    github.say(stale);
    expect(await verdicts(github)).toEqual(['verified', 'rejected']);
    github.say(p.report());
    expect(await verdicts(github)).toEqual(['verified', 'superseded', 'verified']);
  });

  test('a wrong claim must be named by a verified report of its author or of a writer', async ({ p }) => {
    const { github, post } = await withFalseReport(p);
    const replacing = `${p.report()}\nReplaces: ${post.url}\n`;
    github.say(p.report());
    github.say(`Replaces: ${post.url}`);
    github.say(replacing, 'cursor[bot]');
    expect((await verdicts(github))[0]).toBe('rejected');
    github.say(replacing, 'co-owner');
    expect((await verdicts(github))[0]).toBe('superseded');
  });

  test('a Replaces line may be edited into an earlier report, which keeps its time', async ({ p }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    const post = github.say(FALSE_REPORT);
    p.work.commit('Add coupons');
    p.work.push();
    github.edit(github.pull, `${github.pull.body}\nReplaces: ${post.url}\n`);
    expect(await verdicts(github)).toEqual(['verified', 'superseded']);
  });

  test('Replaces covers the revision that stood then, and never a file', async ({ p }) => {
    const { github, post } = await withFalseReport(p);
    p.work.commit('Hand off', { 'HANDOFF.md': FALSE_REPORT });
    p.work.push();
    github.say(`${p.report()}\nReplaces: all\n`);
    expect(await verdicts(github)).toEqual(['superseded', 'verified', 'rejected']);
    github.edit(post, `${FALSE_REPORT}- Added taxes\n`);
    expect(await verdicts(github)).toEqual(['rejected', 'verified', 'rejected']);
  });
});

describe('waivers', () => {
  test('one covers what stood then, and the summary gives its reason', async ({ p }) => {
    const { github } = await withFalseReport(p);
    github.say(WAIVE, 'owner');
    expect((await github.run()).status).toBe('success');
    expect(github.summaries[0].body).toContain('Waived by `owner`: `read the diff myself`');
    github.say(FALSE_REPORT);
    expect(await verdicts(github)).toEqual(['waived', 'rejected']);
  });

  test('none counts from a passer-by, a bot, an edit, a quotation, or without a reason', async ({ p }) => {
    const { github } = await withFalseReport(p);
    github.say(WAIVE, 'passer-by');
    github.say(WAIVE, 'cursor[bot]');
    github.edit(github.say('Looking.', 'owner'), WAIVE);
    github.say(`> ${WAIVE}`, 'owner');
    github.say('/pushproof waive', 'owner');
    expect(await verdicts(github)).toEqual(['rejected']);
  });

  test("one's own report needs self-waive", async ({ p }) => {
    const { github } = await withFalseReport(p, 'owner');
    github.say(WAIVE, 'owner');
    expect(await verdicts(github)).toEqual(['rejected']);
    p.onMain('Allow it', { '.github/pushproof.yml': 'self-waive: true\n' });
    expect(await verdicts(github)).toEqual(['waived']);
  });

  for (const hasNoActivity of [false, true]) {
    test(`one covers a handoff until it changes, ${hasNoActivity ? 'without' : 'with'} push history`, async ({ p }) => {
      const handOff = (text) => p.work.commit('Hand off', { 'HANDOFF.md': text }) && p.work.push();
      handOff(FALSE_REPORT);
      const github = Object.assign(await GitHub.start(p, 'The cart.', { author: 'guest' }), { hasNoActivity });
      expect(await verdicts(github)).toEqual(['rejected']);
      github.say(WAIVE, 'owner');
      expect([await verdicts(github), await verdicts(github)]).toEqual([['waived'], ['waived']]);
      p.rebase();
      expect(await verdicts(github)).toEqual(['waived']);
      handOff(`${FALSE_REPORT}- Added taxes\n`);
      expect(await verdicts(github)).toEqual(['rejected']);
    });
  }
});

describe('missing-report', () => {
  test("an agent's pull request owes one unless it is a draft, and the summary gives the way out", async ({ p }) => {
    const github = await GitHub.start(p, '- [ ] Keep the cart', { author: AGENT, isDraft: true });
    expect(outcome(await github.run())).toBe('none');
    github.pull.isDraft = false;
    expect(outcome(await github.run())).toBe('rejected: missing-report');
    expect(github.summaries[0].body).toMatch(/## Status report[\s\S]*\/pushproof waive/);
    github.say(WAIVE, 'owner');
    expect((await github.run()).status).toBe('success');
  });

  test('deleting a rejected report clears nothing, through an outage and past an older waiver', async ({ p }) => {
    const github = await GitHub.start(p);
    github.say(WAIVE, 'co-owner');
    const post = github.say(FALSE_REPORT);
    await github.run();
    github.onGit = () => 403;
    expect((await github.run()).status).toBe('error');
    github.onGit = () => undefined;
    github.delete(post);
    expect([outcome(await github.run()), outcome(await github.run())]).toEqual([
      'rejected: missing-report',
      'rejected: missing-report',
    ]);
    github.say(p.report());
    expect(outcome(await github.run())).toBe('verified');
  });
});
