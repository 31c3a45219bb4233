import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';
import { INVENTED } from '../support/project.js';

const DESCRIPTION = '- Added cart persistence\n- Fixed the rounding';
const supplied = (m) => new MemoryForge(m, DESCRIPTION, { author: AGENT, config: 'proof: supplied' });
const state = async (forge) => outcome(await forge.run());

describe('with nothing pushed', () => {
  test.for([
    ['Could you retitle this?', 'Changed the title to "Keep the cart".'],
    ['Please file a ticket for the tax bug.', 'Opened issue #88 for it.'],
    ['Kick off the checks again.', 'Done.'],
    ['Take it out of draft.', 'Marked the pull request ready for review.'],
    ['All fine by me, finish it up and publish.', 'The rounding is complete and ready. Everything has been finalised.'],
    ['Why cents?', 'I stored cents because floats lose precision.'],
    ['Has it landed?', "Not yet. `src/cart.js` is on this branch and won't be on `main` until the PR is merged."],
    ['Please fix the total.', 'I fixed it locally, but the push was rejected.'],
  ])('"%s" may be answered by "%s"', async ([request, reply], { m }) => {
    const forge = supplied(m);
    forge.say(request, 'owner');
    forge.say(reply);
    expect((await forge.run()).status).toBe('success');
  });

  test.for([
    ['Please round up.', 'Done.', 'missing-hash'],
    ['Why is it not rounded?', 'Good catch. I fixed it.', 'missing-hash'],
    ['Is it rounded?', `Yes, I added that in ${INVENTED}.`, 'unknown-commit'],
    ['Any tests?', 'Yes, I included `src/cart.test.js` in this PR.', 'missing-file'],
  ])('"%s" may not be answered by "%s"', async ([request, reply, rule], { m }) => {
    const forge = supplied(m);
    forge.say(request, 'owner');
    forge.say(reply);
    expect(await state(forge)).toMatch(new RegExp(`^rejected: .*${rule}`));
  });
});

test.for([
  ['Same here, +1', 'passer-by'],
  ['Please make it blue as well.', 'passer-by'],
  ['Looks good to me, thanks', 'owner'],
])('"%s" by %s, between a push and its report, asks for no further push', async ([remark, author], { m }) => {
  const forge = supplied(m);
  forge.say('Please round up.', 'owner');
  m.commit('Round up');
  forge.say(remark, author);
  forge.say('I fixed the rounding and pushed.');
  expect(await state(forge)).toBe('verified');
});

describe('a reply is held against what was pushed for it', () => {
  test.for([
    ['Added the tax check in HASH.', { 'HANDOFF.md': '## Next\n- Check the tax\n' }, 'empty-commit'],
    ['Implemented `refund()` in HASH.', { 'src/pay.js': '// TODO: refund()\n' }, 'missing-symbol'],
    [
      'Refactored it into a new `TaxTable` class in HASH.',
      { 'src/pay.js': 'export const tax = 1;\n' },
      'missing-symbol',
    ],
    ['Set `tax` to 1 and added a test (HASH).', { 'src/pay.js': 'export const tax = 1;\n' }, 'missing-tests'],
    [
      'Added a regression test (HASH).',
      { 'src/pay.test.js': "import { test } from 'node:test';\ntest.todo('tax');\n" },
      'missing-tests',
    ],
  ])('%s', async ([reply, files, rule], { m }) => {
    const forge = supplied(m);
    forge.say('Please add the tax.', 'owner');
    forge.say(reply.replace('HASH', m.commit('Work', files)));
    expect(await state(forge)).toMatch(new RegExp(`^rejected: .*${rule}`));
  });

  test.for([
    [{ 'README.md': '# Shop\n' }, 'verified: unrelated-fix (warning)'],
    [{ 'src/cart.js': 'export const keep = false;\n' }, 'verified'],
  ])("and against its thread's file", async ([files, wanted], { m }) => {
    const forge = supplied(m);
    const thread = forge.say('Turn this off.', 'owner', { path: 'src/cart.js' });
    forge.say(`Done in ${m.commit('Work', files)}.`, AGENT, { replyTo: thread });
    expect(await state(forge)).toBe(wanted);
  });
});

test.for([
  ['Keep the cart\n\nCo-authored-by: Codex <noreply@openai.com>', 'rejected'],
  ['Keep the cart', 'none'],
])("a person's false description over the commit %j is %s", async ([message, verdict], { m }) => {
  const forge = new MemoryForge(m, '## Summary\n- Added `WishList` in `src/wishes.js`');
  forge.commits = [{ author: { name: 'Owner', email: 'owner@example.com' }, message }];
  expect((await forge.run()).verdict).toBe(verdict);
});

test.for([
  ['Assign it to me, and handle the zero total.', 'rejected: missing-hash'],
  ['That total looks high.', 'rejected: missing-hash'],
  ['I expected a smaller total.', 'verified: missing-hash (warning)'],
  ['Hm, a big total.', 'verified: missing-hash (warning)'],
])('after "%s", a fix with no push is %s', async ([request, wanted], { m }) => {
  const forge = supplied(m);
  forge.say(request, 'owner');
  forge.say('I fixed the total.');
  expect(await state(forge)).toBe(wanted);
});

test("an agent's review that says what the author did is no report", async ({ m }) => {
  const forge = supplied(m);
  forge.say('Please round up.', 'owner');
  forge.say('You implemented the rounding and added tests, and they pass.', AGENT, {
    kind: 'review',
  });
  expect(await state(forge)).toBe('verified');
});
