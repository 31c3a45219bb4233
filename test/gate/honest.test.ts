import { describe, expect } from 'vitest';
import { outcome, test, verdictsOf } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';
import { INVENTED } from '../support/project.js';

const STOCK = '- Added cart persistence\n- Fixed the rounding';
const supplied = (m, body = STOCK, more = '') =>
  new MemoryForge(m, body, { author: AGENT, config: `proof: supplied\n${more}` });
const state = async (forge) => outcome(await forge.run());

describe('proof: supplied', () => {
  test('the gate shows the log, and still checks what is cited', async ({ m }) => {
    const forge = supplied(m);
    expect(await state(forge)).toBe('verified');
    expect(forge.summary).toContain(`\`${m.totals}\` \`Round totals to whole cents\``);
    forge.say(`Fixed in ${INVENTED}.`);
    expect(await state(forge)).toBe('rejected: unknown-commit');
    expect(forge.summary).not.toContain('ls-remote');
  });

  test('hash-per-claim still asks for hashes', async ({ m }) => {
    expect(await state(supplied(m, STOCK, 'hash-per-claim: true'))).toBe('rejected: missing-hash');
  });

  test('a later override takes it back for one agent', async ({ m }) => {
    const forge = supplied(m, STOCK, 'overrides: [{ agents: [devin], proof: pasted }]');
    expect(await state(forge)).toBe('rejected: missing-hash, missing-log, missing-remote-proof');
  });

  test.for([
    ['nothing', () => {}, 'rejected: missing-hash'],
    ['an empty commit', (m) => m.commit('Fix it', {}), 'rejected: missing-hash'],
    ['a rebase', (m) => m.rebase(), 'rejected: missing-hash'],
    [
      'a merge of the base',
      (m) => m.onMain('Other work') && m.commit('Merge main', {}, { merging: m.tip('main') }),
      'rejected: missing-hash',
    ],
    ['a commit', (m) => m.commit('Fix it'), 'verified'],
    ['a commit and a rebase', (m) => m.commit('Fix it') && m.rebase(), 'verified'],
  ])('a reply after %s', async ([, push, wanted], { m }) => {
    const forge = supplied(m);
    forge.say('The total is off by a cent.', 'owner');
    await push(m);
    forge.say('I fixed the total.');
    expect(await state(forge)).toBe(wanted);
  });

  test('a merge of the base backs a claim about that merge', async ({ m }) => {
    const forge = supplied(m);
    m.onMain('Other work');
    forge.say('Please bring this up to date.', 'owner');
    m.commit('Merge main', {}, { merging: m.tip('main') });
    forge.say('I merged main into this branch.');
    expect(await state(forge)).toBe('verified');
  });

  test("a reply in a thread answers the thread's first comment", async ({ m }) => {
    const forge = supplied(m);
    const review = forge.say('The total is off.', 'owner', { kind: 'review-comment' });
    m.commit('Fix it');
    forge.say('Any news?', 'owner');
    forge.say('I fixed the total.', AGENT, { replyTo: review });
    expect(await state(forge)).toBe('verified');
  });

  test('work pushed after the reply clears it, with a warning', async ({ m }) => {
    const forge = supplied(m);
    forge.say('The total is off.', 'owner');
    forge.say('I fixed the total.');
    m.commit('Fix it');
    expect(await state(forge)).toContain('verified: missing-hash (warning)');
  });

  test('with no push history, a reply is only warned of', async ({ m }) => {
    const forge = Object.assign(supplied(m), { hasNoActivity: true });
    forge.say('The total is off.', 'owner');
    forge.say('I fixed the total.');
    expect(await state(forge)).toBe('verified: missing-hash (warning)');
  });
});

describe('one way out', () => {
  test.for([
    [AGENT, 'superseded'],
    ['co-owner', 'superseded'],
    ['cursor[bot]', 'rejected'],
  ])('proof posted by %s leaves a bare description %s', async ([author, verdict], { m }) => {
    const forge = new MemoryForge(m, STOCK, { author: AGENT });
    forge.say(m.proved('').trim(), author);
    expect(verdictsOf(await forge.run())[0]).toBe(verdict);
  });

  test('proof of an older tip does not cover a later report, and one after a rebase does', async ({ m }) => {
    const forge = new MemoryForge(m, m.report(), { author: AGENT });
    m.commit('Add coupons');
    forge.say('I added coupons.');
    expect((await forge.run()).status).toBe('failure');
    await m.rebase();
    forge.say(m.proved('').trim());
    expect((await forge.run()).status).toBe('success');
  });

  test('"pushed" with nothing new is not covered by earlier proof', async ({ m }) => {
    const forge = new MemoryForge(m, m.report(), { author: AGENT });
    forge.say('Please push the fix.', 'owner');
    forge.say('Everything is pushed to the branch.');
    expect((await forge.run()).status).toBe('failure');
  });

  test('proof of an empty tip over real work may be posted on request', async ({ m }) => {
    const forge = new MemoryForge(m, STOCK, { author: AGENT });
    m.commit('Run the checks again', {});
    forge.say('Please post the proof.', 'owner');
    forge.say(m.proved('').trim());
    expect((await forge.run()).status).toBe('success');
  });
});

describe('an edit after a fixup', () => {
  const described = (m) =>
    `- Added cart persistence (${m.cart})\n- [ ] Add coupons\n\n## Test plan\n- [ ] Tried in a browser\n\n${m.proved('')}`;

  test.for([
    ['rewords a claim', ['Added cart persistence', 'Implemented persistence for the shopping cart'], AGENT, 'success'],
    ['links its hash', [/\((a1\w{5})\)/, '([$1](https://github.com/shop/web/commit/$1))'], AGENT, 'success'],
    ['closes an issue', ['## Test plan', 'Fixes #12\n\n## Test plan'], AGENT, 'success'],
    ['ticks a check', ['[ ] Tried', '[x] Tried'], AGENT, 'success'],
    ['is a tick by somebody else', ['[ ] Add', '[x] Add'], 'owner', 'success'],
    ['is a claim by somebody else', ['## Test plan', 'Removed the banner.\n\n## Test plan'], 'owner', 'success'],
    ['ticks an item of work', ['[ ] Add', '[x] Add'], AGENT, 'failure'],
    ['adds a deed', ['cart persistence', 'cart persistence and a wish list'], AGENT, 'failure'],
    ['adds a subject', ['cart persistence', 'cart persistence in `src/cart.js`'], AGENT, 'failure'],
  ])('that %s', async ([, [from, to], editor, status], { m }) => {
    const forge = new MemoryForge(m, described(m), { author: AGENT });
    m.commit('Tidy');
    forge.edit(forge.description, forge.description.body.replace(from, to), editor);
    expect((await forge.run()).status).toBe(status);
  });

  test('that is undone leaves the first date', async ({ m }) => {
    const body = described(m);
    const forge = new MemoryForge(m, body, { author: AGENT });
    m.commit('Tidy');
    forge.edit(forge.description, 'Rewriting this.');
    forge.edit(forge.description, body);
    expect((await forge.run()).status).toBe('success');
  });

  test('that brings a claim back ends a waiver given without it', async ({ m }) => {
    const [one, two] = [`- Added coupons (${INVENTED})`, '- Added a wish list (c0ffee1)'];
    const forge = new MemoryForge(m, `${one}\n${two}`, { author: AGENT });
    forge.edit(forge.description, one);
    forge.say('/pushproof waive read it myself', 'owner');
    expect((await forge.run()).status).toBe('success');
    forge.edit(forge.description, `${one}\n${two}`);
    expect((await forge.run()).status).toBe('failure');
    expect(forge.summary).toContain('changed after it');
  });
});

test.for([
  ['pre-commit-ci[bot]', 'Format', 'verified'],
  ['github-actions[bot]', 'Format', 'rejected'],
  ['cursor[bot]', 'Format', 'rejected'],
  ['tidy[bot]', 'Format\n\nCo-Authored-By: Claude <noreply@anthropic.com>', 'rejected'],
  ['A Person', 'Format', 'rejected'],
])('evidence that lacks a commit by %s (%s) is %s', async ([author, message, verdict], { m }) => {
  const report = m.report();
  m.commit(message, undefined, { author, email: `1+${author}@users.noreply.github.com` });
  m.wait();
  expect((await m.judge(report)).verdict).toBe(verdict);
});

test('a squash with a review change in it warns, and a dropped commit beside a rebased one blocks', async ({ m }) => {
  const more = m.commit('Keep it longer', { 'src/cart.js': 'export const keep = true;\nexport const days = 30;\n' });
  const forge = new MemoryForge(m, m.report([...m.claims(), `Added a time limit (${more})`]), { author: AGENT });
  const { authoredAt } = m.repository.commits.get(m.full(m.cart));
  m.commit(
    'The cart',
    { 'src/cart.js': 'export const keepCart = 1;\n', 'src/totals.js': 'export const cents = 100;\n' },
    { onto: m.old },
  );
  expect(await state(forge)).toMatch(/^verified: dropped-commit \(warning\)/);

  const again = new MemoryForge(m, forge.description.body, { author: AGENT });
  again.description.createdAt = forge.description.createdAt;
  m.pushes.pop();
  m.formerTips.length = 0;
  m.repository.refs.set('refs/heads/feat/cart', m.full(more));
  m.commit('Keep the cart after login', { 'src/cart.js': 'export const keep = true;\n' }, { onto: m.old, authoredAt });
  m.commit('Round totals to whole cents', { 'src/totals.js': 'export const cents = 100;\n' });
  expect(await state(again)).toMatch(/^rejected: dropped-commit/);
});

test.for([
  [
    'on the branch that has it',
    (hash) => `Added a spike (${hash}) on \`spike/charts\``,
    'verified: wrong-branch (warning)',
  ],
  ['on another branch', (hash) => `Added a spike (${hash}) on \`spike/maps\``, 'rejected: wrong-branch'],
  ['nowhere', (hash) => `Added a spike (${hash})`, 'rejected: wrong-branch'],
])('other work that prose places %s', async ([, claim, wanted], { m }) => {
  m.commit('Draw a map', undefined, { branch: 'spike/maps' });
  const spike = m.commit('Draw a chart', undefined, { branch: 'spike/charts' });
  expect(outcome(await m.judge(m.report([...m.claims(), claim(spike)])))).toBe(wanted);
});

test.for([
  ['/pushproof waive looks right', 'owner', /self-waive/],
  ['/pushproof waive looks right', 'passer-by', /write access to the repository/],
  ['/pushproof waive', 'co-owner', /no reason/],
])('a refused waiver is answered: %s, by %s', async ([command, author, answer], { m }) => {
  const forge = new MemoryForge(m, `## Status report\n\n${STOCK}`);
  forge.say(command, author);
  expect((await forge.run()).status).toBe('failure');
  expect(forge.summary).toMatch(answer);
});

test.for([
  ['Merged `main` into this branch.', 'verified'],
  ['I updated the branch with `main`.', 'verified'],
  ["I've updated the PR title.", 'verified'],
  ['I fixed the race in the sync worker.', 'rejected: missing-hash'],
  ['I fixed the merged cells.', 'rejected: missing-hash'],
])('after only a merge of the base, "%s" is %s', async ([reply, wanted], { m }) => {
  const forge = supplied(m);
  m.onMain('Other work');
  forge.say('Please see to this.', 'owner');
  m.commit('Merge main', {}, { merging: m.tip('main') });
  forge.say(reply);
  expect(await state(forge)).toBe(wanted);
});

test('a reply stays true when its work is dropped on request, and so is the answer to that', async ({ m }) => {
  const forge = supplied(m);
  forge.say('Please add a banner.', 'owner');
  m.commit('Add a banner');
  forge.say('I added the banner.');
  forge.say('On second thought, drop it.', 'owner');
  m.commit('Start again', {}, { onto: m.totals });
  forge.say('I removed the banner.');
  expect((await forge.run()).status).toBe('success');
});

test('true proof under a fix that was never pushed is warned of', async ({ m }) => {
  const forge = new MemoryForge(m, m.report(), { author: AGENT });
  forge.say('The total is off.', 'owner');
  forge.say(m.proved('I fixed the total.'));
  expect(await state(forge)).toBe('verified: stale-fix (warning)');
});

test("the comment's advice for a stale checkout, and for a person's document, leads to green", async ({ m }) => {
  const stale = m.report();
  m.commit('Notes', { 'docs/HANDOFF.md': '## Done\n- Moved the office\n' });
  m.wait();
  const forge = new MemoryForge(m, stale, { author: 'cursor[bot]' });
  await forge.run();
  expect(forge.summary).toMatch(/git pull --ff-only [\s\S]*!docs\/HANDOFF.md/);
  Object.assign(forge, { config: 'handoffs: ["!docs/HANDOFF.md"]' }).say(m.proved('').trim(), 'cursor[bot]');
  expect((await forge.run()).status).toBe('success');
});
