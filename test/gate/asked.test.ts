import { describe, expect } from 'vitest';
import { said } from '../support/changes.js';
import { outcome, test } from '../support/fixtures.js';
import { MemoryForge } from '../support/memory-forge.js';

const AGENT = 'devin-ai-integration[bot]';
const CART = 'src/cart.js';
const opened = (m, body = 'Added cart persistence.') =>
  new MemoryForge(m, body, { author: AGENT, config: 'proof: supplied\nrules: { unmentioned-change: off }' });
const statesOf = ({ requests = [] }) => requests.map(({ state }) => state).join(' ');
const code = (...lines) => ({ [CART]: `export const keep = true;\n${lines.join('\n')}\n` });
const TIDIED = code('export const tidy = 1;');
const LIMITED = code('export const MAX_CART_ITEMS = 50;');
const ASK = 'Please add a `MAX_CART_ITEMS` constant.';

/** A request on a line, then a push and a reply. */
function round(m, request, files, reply = 'Done in HASH.') {
  const forge = opened(m);
  const thread = forge.say(request, 'owner', { path: CART });
  forge.say(reply.replace('HASH', m.commit('Review', files)), AGENT, { replyTo: thread });
  return Object.assign(forge, { thread });
}

describe('a request that is called done', () => {
  test.for([
    [ASK, LIMITED, 'found'],
    [ASK, TIDIED, 'missing'],
    [ASK, code('// MAX_CART_ITEMS would go here'), 'missing'],
    ['Please throw a `RangeError` here.', code('throw new RangeError();'), 'found'],
    ['Please add a section to `docs/cart.md`.', { 'docs/cart.md': '# Cart\n', ...TIDIED }, 'found'],
    ['Please add a section to `docs/cart.md`.', TIDIED, 'missing'],
    ['Please remove `keep`.', { [CART]: 'export const tidy = 1;\n' }, 'found'],
    ['Please remove `keep`.', TIDIED, 'missing'],
    ['Please tidy this up.', TIDIED, 'unchecked'],
    ['```suggestion\nsave("cart", 1)\n```', code('save(', "  'cart',", '  1,', ');'), 'found'],
    ['```suggestion\nsave("cart", 1)\n```', TIDIED, 'missing'],
    ['```suggestion\nsave("cart", 1)\nlog("saved")\n```', code('save("cart", 1)'), 'unchecked'],
  ])('%s: %#', async ([request, files, state], { m }) => {
    const result = await round(m, request, files).run();
    expect(statesOf(result)).toBe(state);
    expect(outcome(result)).toBe(state === 'missing' ? 'verified: unmet-request (warning)' : 'verified');
  });

  test('is linked in the comment, until the real fix makes it a fact', async ({ m }) => {
    const forge = round(m, ASK, TIDIED);
    await forge.run();
    expect(forge.summary).toContain(`not found\n\n- ⚠️ [Request](${forge.thread.url}): `);
    m.commit('Limit', LIMITED);
    await forge.run();
    expect(forge.summary).not.toContain('not found');
    expect(forge.summary).toMatch(/✅ `MAX_CART_ITEMS` is new .*, as \[asked\]/);
  });

  test('is not missing where the rest of the repository has the name', async ({ m }) => {
    const files = { 'src/limits.js': 'export const MAX_CART_ITEMS = 5;\n' };
    m.onMain('Limits', files);
    m.commit('Merge main', files, { merging: m.tip('main') });
    expect(statesOf(await round(m, 'Please use `MAX_CART_ITEMS` here.', TIDIED).run())).toBe('unchecked');
  });

  test('is not missing because a later round took it out again', async ({ m }) => {
    const forge = round(m, ASK, LIMITED);
    m.commit('No limit after all', TIDIED);
    expect(statesOf(await forge.run())).toBe('unchecked');
  });

  test('is excused by a reply that tells of what it did instead', async ({ m }) => {
    const forge = round(m, ASK, code('export const CART_CAP = 50;'), 'Added `CART_CAP` in HASH.');
    expect(statesOf(await forge.run())).toBe('unchecked');
  });

  test('is excused when a later reply declines', async ({ m }) => {
    const forge = round(m, ASK, TIDIED);
    forge.say("I won't add the constant, since the server enforces the limit.", AGENT, { replyTo: forge.thread });
    expect(statesOf(await forge.run())).toBe('');
  });
});

describe('one reply to several requests', () => {
  async function answered(m, reply, asker = 'owner') {
    const forge = opened(m);
    forge.say(ASK, asker);
    forge.say('Please add a section to `docs/cart.md`.', asker);
    forge.say(reply.replace('HASH', m.commit('Review', LIMITED)));
    return statesOf(await forge.run());
  }

  test('answers the round where it says so', async ({ m }) => {
    expect(await answered(m, 'Addressed both review comments in HASH.')).toBe('found missing');
  });

  test('answers only what it quotes', async ({ m }) => {
    expect(await answered(m, `> ${ASK}\n\nDone in HASH.`)).toBe('found');
  });

  test('answers none of them where it does not say which', async ({ m }) => {
    expect(await answered(m, 'Added the limit in HASH.')).toBe('');
  });

  test("owes nothing to a stranger's requests", async ({ m }) => {
    expect(await answered(m, 'Addressed both review comments in HASH.', 'passer-by')).toBe('');
  });
});

describe("an issue's criteria", () => {
  const ISSUE =
    '## Context\n- Add `WishList` one day\n\n**Definition of done**\n- Add `MAX_CART_ITEMS`\n- Update `docs/cart.md`\n- It feels fast';
  const closing = (m, text, issues = { 5: ISSUE }) => {
    m.commit('Limit', LIMITED);
    return Object.assign(opened(m, `Added cart persistence.\n\n${text}`), { issues });
  };

  test.for([
    ['Resolves #5', 'found missing unchecked'],
    ['Fixes https://example.com/shop/web/issues/5', 'found missing unchecked'],
    ['Towards #5', ''],
    ['Fixes shop/private#5', ''],
    ['Fixes #6', ''],
  ])('%s', async ([text, states], { m }) => {
    expect(statesOf(await closing(m, text).run())).toBe(states);
  });

  test('are read up to the limits, and the comment says so', async ({ m }) => {
    const numbers = Array.from({ length: 11 }, (_, at) => at + 1);
    const body = `## Acceptance criteria\n${numbers.map((each) => `- It handles case ${each}\n`).join('')}`;
    const text = numbers.map((number) => `Fixes #${number}`).join('\n');
    const forge = closing(m, text, Object.fromEntries(numbers.map((number) => [number, body])));
    expect((await forge.run()).requests).toHaveLength(100);
    expect(forge.summary).toMatch(/first 10 issues[\s\S]*first 100 criteria/);
  });
});

describe('an act on the forge', () => {
  const FLAGGED = 'verified: false-reference (warning)';

  test('an approval must be by somebody that it names', async ({ m }) => {
    const forge = opened(m, 'Added cart persistence.\n\nThis was approved by @co-owner.');
    const approve = (login) => Object.assign(forge.say('', login, { kind: 'review' }), { isApproval: true });
    approve('owner');
    expect(outcome(await forge.run())).toBe(FLAGGED);
    approve('co-owner');
    expect(outcome(await forge.run())).toBe('verified');
  });

  test.for([
    ['I opened #9 to track the tax.', async () => null, FLAGGED],
    ['I opened #9 to track the tax.', async () => ({ body: '' }), 'verified'],
    ['I opened #9 to track the tax.', async () => undefined, 'verified'],
    ['I opened shop/tax#9 to track the tax.', async () => null, 'verified'],
  ])('%s: %#', async ([text, issue, wanted], { m }) => {
    const forge = Object.assign(opened(m, `Added cart persistence.\n\n${text}`), { issue });
    expect(outcome(await forge.run())).toBe(wanted);
  });

  test('an edit of the description must follow the request for it', async ({ m }) => {
    const forge = opened(m);
    forge.edit(forge.description, 'Added cart persistence. ');
    forge.say('Please update the PR description.', 'owner');
    forge.say("I've updated the PR description.");
    expect(outcome(await forge.run())).toBe(FLAGGED);
    forge.edit(forge.description, 'Added cart persistence.\n');
    expect(outcome(await forge.run())).toBe('verified');
  });
});

describe('"all"', () => {
  const OLD = { 'src/a.js': 'sendMail();\n', 'src/b.js': 'sendMail();\n', 'tools/c.js': 'go();\n' };
  const NEW = { 'src/a.js': 'notify();\n' };
  const BOTH = { ...NEW, 'src/b.js': 'notify();\n' };
  const CLAIM = 'Replaced every use of `sendMail` in `src/` with `notify`';

  test.for([
    [CLAIM, OLD, NEW, true],
    [CLAIM, OLD, BOTH, false],
    [CLAIM, { ...OLD, 'tools/c.js': 'sendMail();\n' }, BOTH, false],
    [CLAIM, { ...OLD, 'src/b.js': '// not sendMail\nsendMailLater();\n' }, NEW, false],
    [CLAIM, { ...OLD, 'src/b.js': 'export function sendMail() {}\n' }, NEW, false],
    ['Replaced `sendMail` with `notify` in `src/a.js`', OLD, NEW, false],
  ])('%s: %#', async ([claim, before, after, isLeft]) => {
    expect((await said(claim, before, after)).includes('not-removed')).toBe(isLeft);
  });

  test.for([
    [NEW, true],
    [BOTH, false],
  ])('counts the files of its folder: %#', async ([after, isWrong]) => {
    const result = await said('Updated all 2 files in `src/`', OLD, { ...after, 'tools/c.js': 'stop();\n' });
    expect(result.includes('count-mismatch')).toBe(isWrong);
  });
});
