import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { GitHub } from '../support/github.js';
import { INVENTED } from '../support/project.js';

const FALSE_REPORT = `## Status report\n\n- Added coupons (${INVENTED})\n`;
const WAIVE = '/pushproof waive read the diff myself';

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
    'rejected: missing-report, withdrawn-claim (note)',
    'rejected: missing-report, withdrawn-claim (note)',
  ]);
  github.say(p.report());
  expect(outcome(await github.run())).toBe('verified: withdrawn-claim (note)');
});
