import { describe, expect } from 'vitest';
import { jsonPieces, renderJson } from '../../src/render/json.js';
import { parseReport } from '../../src/report/parse.js';
import { finding, outcome, test } from '../support/fixtures.js';
import { BRANCH, fenced, INVENTED } from '../support/project.js';

const asHandoff = (m, text) => {
  const commit = m.full(m.commit('Hand off', { 'HANDOFF.md': text }));
  const parsed = parseReport(text);
  return {
    source: { kind: 'file', path: 'HANDOFF.md' },
    parsed,
    handoff: parsed,
    written: { kind: 'committed', commit },
  };
};

/** What a report does wrong, and the whole outcome. */
const CASES = {
  nothing: ['verified', (m) => m.judge(m.report())],
  'a claim with no hash': ['rejected: missing-hash', (m) => m.judge(m.report(['Added coupons']))],
  'no paste': ['rejected: missing-log, missing-remote-proof', (m) => m.judge(m.report(m.claims(), ''))],
  'an invented hash': ['rejected: unknown-commit', (m) => m.judge(m.report([`Added coupons (${INVENTED})`]))],
  'a commit of another branch': [
    'rejected: wrong-branch',
    (m) => m.judge(m.report([`Added coupons (${m.commit('Add coupons', undefined, { branch: 'spike' })})`])),
  ],
  'a reworded log': ['rejected: log-mismatch', (m) => m.judge(m.report().replace('Keep the cart', 'Ship billing'))],
  'proof that shows the checkout ahead': [
    'rejected: remote-mismatch',
    (m) =>
      m.judge(
        m.report().replace(/\$ git ls-remote.*\n.*/, `$ git status -sb\n## ${BRANCH}...origin/${BRANCH} [ahead 1]`),
      ),
  ],
  'old evidence': ['rejected: stale-checkout', (m) => m.judge(m.report([m.claims()[0]], m.evidence(m.cart)))],
  'a false loss': ['rejected: false-absence', (m) => m.judge(`Commit ${m.cart} was lost.\n\n${m.evidence()}`)],
  'work that was forced out': [
    'rejected: dropped-commit',
    (m) => m.commit('Start again', undefined, { onto: m.cart }) && m.judge(m.report()),
  ],
  'work that was reworded': [
    'verified: rewritten-commit (note)',
    (m) =>
      m.commit('Use cents', { 'src/totals.js': 'export const cents = 100;\n' }, { onto: m.cart }) &&
      m.judge(m.report()),
  ],
  'an empty commit': [
    'rejected: empty-commit',
    (m) => m.judge(m.report([`Fixed the race (${m.commit('Fix it', {})})`])),
  ],
  'a file that is not there': [
    'rejected: missing-file',
    (m) => m.judge(m.report([`Added \`src/tax.js\` (${m.cart})`])),
  ],
  "another commit's file": [
    'verified: untouched-file (warning)',
    (m) => m.judge(m.report([`Added \`src/totals.js\` (${m.cart})`])),
  ],
  'the wrong order': [
    'rejected: order-violation',
    (m) => m.judge(m.report([`Committed the forecast (${m.totals}) before the results (${m.cart})`])),
  ],
  'no text': ['rejected: unreadable-report', (m) => m.judge('\0')],
  "the base's commit": ['verified: recycled-commit (warning)', (m) => m.judge(m.report([`Added the list (${m.old})`]))],
  'a report before its push': [
    'verified: premature-report (warning)',
    (m) => m.judge(m.report(), { written: { kind: 'posted', from: m.pushes[0].at, to: m.pushes[0].at } }),
  ],
  'a failed check': [
    'verified: checks-mismatch (warning)',
    (m) => m.checks.push({ name: 'unit', state: 'failed' }) && m.judge(m.report([...m.claims(), 'All 12 tests pass'])),
  ],
  'another remote': [
    'verified: wrong-repository (warning)',
    (m) => m.judge(m.report() + fenced('$ git remote -v\norigin\t/srv/web-old (fetch)')),
  ],
  'uncommitted work': [
    'verified: dirty-worktree (warning)',
    (m) => m.judge(m.report() + fenced('$ git status --short\n M src/cart.js')),
  ],
  'an old base': [
    'verified: stale-base (warning)',
    (m) => Array.from({ length: 50 }, (_, n) => m.onMain(`Step ${n}`)) && m.judge(m.report()),
  ],
  'work after a handoff': [
    'verified: stale-handoff (warning), unreported-commits (note)',
    (m) => {
      const handoff = asHandoff(m, m.report());
      m.commit('Add coupons');
      return m.judge('', handoff);
    },
  ],
  'a long handoff with parts missing': [
    'verified: handoff-incomplete (warning), handoff-too-long (warning)',
    (m) => m.judge('', asHandoff(m, `${m.report()}## Done\n## Decisions\n## Blockers\n${'- Waiting\n'.repeat(50)}`)),
  ],
};

test.for(Object.keys(CASES))('%s', async (name, { m }) => {
  const [expected, judge] = CASES[name];
  expect(outcome(await judge(m))).toBe(expected);
});

describe('a shortened subject', () => {
  test.for([
    ['Revert "Add coupons"', 'Add coupons'],
    ['Do not delete old carts', 'Delete old carts'],
    ["Don't round twice", 'round twice'],
    ['Stop mailing receipts', 'mailing receipts'],
  ])('may not turn %j into %j', async ([subject, shown], { m }) => {
    const report = m.report([`Fixed it (${m.commit(subject)})`]);
    expect(outcome(await m.judge(report.replace(subject, shown)))).toBe('rejected: log-mismatch');
  });

  test('may leave out a prefix', async ({ m }) => {
    const report = m.report([`Fixed it (${m.commit('fix(cart): round once')})`]);
    expect(outcome(await m.judge(report.replace('fix(cart): ', '')))).toBe('verified');
  });
});

test('a report in another encoding is judged, with a warning that names the cause', async ({ m }) => {
  const report = m.report([`Added the café menu (${m.commit('Add the café menu', undefined, { author: 'Zoë' })})`]);
  const result = await m.judge(Buffer.from(report, 'latin1'));
  expect([outcome(result), result.reports[0].proofs]).toEqual([
    'verified: unreadable-report (warning)',
    { hash: 'ok', log: 'ok', remote: 'ok' },
  ]);
  expect(finding(result, 'unreadable-report')).toMatchObject({
    line: 3,
    message: expect.stringContaining('not UTF-8'),
  });
  const edited = report.replace('Add the café menu', 'Ship the café');
  expect(outcome(await m.judge(Buffer.from(edited, 'latin1')))).toContain('rejected: log-mismatch');
});

test('a hash in a claim is looked up even where the words call it something else', async ({ m }) => {
  for (const claim of [
    'Ported the tax from billing-service `4e7d1c9` too',
    'Fixed the tax in the `billing` repo, 4e7d1c9',
  ])
    expect(outcome(await m.judge(m.proved(`- ${claim}`))), claim).toBe('verified: unknown-commit (warning)');
  expect(outcome(await m.judge(m.proved('- Raised the limit to 4820917 rows')))).toBe('verified');
});

test('JSON in pieces is the same text as JSON in one', async ({ m }) => {
  const { reports, ...rest } = await m.judge(
    m.report(Array.from({ length: 1001 }, () => `Added "claims": null (${m.cart})`)),
  );
  const result = { ...rest, reports: [...reports, { ...reports[0], claims: [] }] };
  expect([...jsonPieces(result)].join('')).toBe(renderJson(result));
});
