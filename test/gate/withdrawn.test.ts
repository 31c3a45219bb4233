import { describe, expect } from 'vitest';
import { auditPull } from '../../src/gate/audit.js';
import { judgeDirectPush } from '../../src/gate/direct-push.js';
import { tallyByAgent } from '../../src/judge/audit.js';
import { SILENT } from '../../src/log.js';
import { outcome, test } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';
import { INVENTED } from '../support/project.js';

const TRUE = '- Added `keep`';
const FALSE = `${TRUE}\n- Added \`CouponBook\``;
const NOTED = 'verified: withdrawn-claim (note)';

async function rejected(m, body = FALSE) {
  const forge = new MemoryForge(m, body, { author: AGENT, config: 'proof: supplied' });
  expect((await forge.run()).verdict).toBe('rejected');
  return forge;
}

describe('a rejected claim', () => {
  test('that is edited out is shown, on later runs too', async ({ m }) => {
    const forge = await rejected(m);
    forge.edit(forge.description, TRUE);
    expect([outcome(await forge.run()), outcome(await forge.run())]).toEqual([NOTED, NOTED]);
    m.commit('More');
    await forge.run();
    expect(forge.summary).toMatch(/1 thing to look at[\s\S]*taken back\n\n.*Added CouponBook.*missing-symbol/);
  });

  test('in a comment that is deleted is shown', async ({ m }) => {
    const forge = new MemoryForge(m, TRUE, { author: AGENT, config: 'proof: supplied' });
    const post = forge.say(`Added \`CouponBook\` in ${m.totals}.`);
    await forge.run();
    forge.delete(post);
    expect(outcome(await forge.run())).toBe(NOTED);
  });

  test.for([
    ['a new commit', FALSE, (forge, m) => [m.commit('More'), forge.edit(forge.description, TRUE)]],
    ['a corrected hash', `${TRUE} (${INVENTED})`, (forge, m) => forge.edit(forge.description, `${TRUE} (${m.cart})`)],
    ['a waiver', FALSE, (forge) => forge.say('/pushproof waive it comes later', 'owner')],
  ])('is not shown after %s', async ([, body, settle], { m }) => {
    const forge = await rejected(m, body);
    settle(forge, m);
    expect((await forge.run()).verdict).toBe('verified');
    expect(forge.summary).not.toContain('taken back');
  });
});

test('audit counts withdrawn claims and waivers', async ({ m }) => {
  const forge = await rejected(m);
  forge.edit(forge.description, TRUE);
  forge.say(`Fixed in ${INVENTED}.`);
  forge.say('/pushproof waive a typo', 'owner');
  await forge.run();
  const pull = await auditPull(await forge.readPull(1), '', { forge, clock: { now: () => m.clock }, log: SILENT });
  expect(tallyByAgent([pull, pull])).toMatchObject([{ agent: 'devin', withdrawn: 2, waivers: 2 }]);
});

test.for([
  ['', 'rejected: wrong-branch'],
  ['rules: { wrong-branch: warning }', 'none: wrong-branch (warning)'],
  ['rules: { wrong-branch: off }', 'none'],
  ['overrides: [{ agents: [devin], rules: { wrong-branch: off } }]', 'none'],
])("a direct push has its rule's severity under %j", async ([config, expected]) => {
  const forge = { readConfig: async () => config, withoutPull: async (shas) => shas };
  const commit = { sha: INVENTED, author: `${AGENT} <${AGENT}@users.noreply.github.com>`, message: 'Fix' };
  expect(outcome(await judgeDirectPush('main', [commit], { forge, log: SILENT }))).toBe(expected);
});
