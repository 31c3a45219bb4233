import fc from 'fast-check';
import { expect } from 'vitest';
import { parseReport } from '../../src/report/parse.js';
import { openBranch, outcome, test } from '../support/fixtures.js';
import { BRANCH, fenced } from '../support/project.js';

const FORMATS = [
  '--oneline',
  '--oneline --decorate',
  '--oneline --decorate=full --color=always',
  '--oneline --graph --all --decorate',
  '--oneline --reverse',
  '--oneline --stat',
  '',
  '--stat',
  '--graph',
  '--pretty=fuller',
  '--pretty=short',
  '--pretty=reference',
  '--date=iso --name-status',
  "--format='%H %s'",
  "--format='%h %ad %an %s' --date=short",
  "--format='%h - %an, %ar : %s'",
  "--format='%h|%ae|%aI|%s'",
  "--format='%as %h %s'",
  "--format='%an: %s [%h]'",
  "--graph --format='%Cred%h%Creset -%C(yellow)%d%Creset %s %Cgreen(%cr) %C(bold blue)<%an>%Creset'",
];

const WRAPPINGS = {
  fence: fenced,
  none: (text) => `${text}\n`,
  indent: (text) => `Evidence:\n\n${text.replace(/^/gm, '    ')}\n`,
  pre: (text) =>
    `<details><summary>Evidence</summary>\n<pre>\n${text.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}\n</pre>\n</details>\n`,
  powershell: (text) => fenced(text.replace(/^\$ /gm, 'PS C:\\web> ')).replaceAll('\n', '\r\n'),
  host: (text) => fenced(text.replace(/^\$ /gm, '(venv) agent@box:~/web$ ')),
  'no prompt': (text) => fenced(text.replace(/^\$ /gm, '')),
};

const SUBJECTS = [
  'fix(cart): keep items (#12)',
  '(docs) Explain the 2026-01-05 cut-off',
  '修复购物车 — 测试',
  'Revert "Use | in names" [skip ci]',
  'Date: sort by day, not by hour',
  'commit deadbeef1 was wrong',
];

test('real output in every format and wrapping reads back to the commits that made it, and an edit is caught', async ({
  p,
}) => {
  for (const subject of SUBJECTS) p.work.commit(`${subject}\n\nA body line.\n\n${p.cart} is related.`);
  p.onMain('Add banners');
  p.work.git('pull -q --no-rebase origin main');
  p.work.commit('Apply coupons at checkout');
  p.work.push();
  const proof = p.work.terminal('git rev-parse HEAD', `git ls-remote origin ${BRANCH}`);
  const check = await openBranch(p);
  const everyFormat = FORMATS.map((format) => [format, 'fence', 12]);
  const property = fc.asyncProperty(
    fc.constantFrom(...FORMATS),
    fc.constantFrom(...Object.keys(WRAPPINGS)),
    fc.integer({ min: 1, max: 12 }),
    async (format, wrapping, count) => {
      const log = p.work.terminal(`git log -${count} ${format}`.trim());
      const order = format.match(/--(?:reverse|all)/g) ?? [];
      const expected = p.work
        .git(['rev-list', `-${count}`, ...order, ...(format.includes('--graph') ? ['--topo-order'] : []), 'HEAD'])
        .split('\n');
      const report = p.report(p.claims(), WRAPPINGS[wrapping](`${log}\n${proof}`));
      const read = parseReport(report).evidence.flatMap(({ entries = [] }) =>
        entries.map(({ commit }) => commit.cited.slice(0, 7)),
      );
      expect(read).toEqual(expected.map((sha) => sha.slice(0, 7)));
      expect(outcome(await check(report))).toBe('verified');
      expect(outcome(await check(report.replace('Apply coupons at', 'Ship billing at')))).toBe(
        'rejected: log-mismatch',
      );
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 50),
    examples: everyFormat,
  });
});

test('a subject may be shortened or annotated, but not reworded or extended', async ({ p, check }) => {
  const showing = async (subject) => outcome(await check(p.report().replace('Keep the cart after login', subject)));
  for (const fine of [
    'Keep the cart',
    'Keep the cart af…',
    'Keep the cart after login  ← this shift',
    'Keep the cart (yesterday)',
  ])
    expect(await showing(fine), fine).toBe('verified');
  for (const wrong of [
    'Persist the cart',
    'Keep the cart after login with full tests',
    'Never keep the cart after login',
  ])
    expect(await showing(wrong), wrong).toBe('rejected: log-mismatch');
});

test("an author, a date and the order must be the commits' own", async ({ p, check }) => {
  const withLog = async (log) =>
    outcome(await check(p.report(p.claims(), fenced(`${log}\n${p.work.terminal('git status -sb')}`))));
  const long = p.work.terminal('git log -2');
  const [command, first, second, third] = p.work.terminal('git log --oneline -3').split('\n');
  expect(await withLog([command, first, '...', third].join('\n'))).toBe('verified');
  const edits = [
    long.replace('Test Agent <', 'Maintainer <'),
    long.replace(' 2026 ', ' 2025 '),
    [command, first, third, second].join('\n'),
    p.work.terminal("git log -2 --format='%h %an %s'").replace('Test', 'Other'),
  ];
  for (const log of edits) expect(await withLog(log), log).toBe('rejected: log-mismatch');
});

test('an author may be shown through .mailmap', async ({ p, check }) => {
  p.work.commit('Add a mailmap', { '.mailmap': 'Cart Team <team@example.com> <agent@example.com>\n' });
  p.work.push();
  const evidence = fenced(p.work.terminal('git log -3', 'git status -sb'));
  expect(evidence).toContain('Cart Team');
  expect(outcome(await check(p.report(p.claims(), evidence)))).toBe('verified');
});

test.for([
  ["Auf Branch x\nIhr Branch ist auf demselben Stand wie 'origin/x'.", {}],
  ["Auf Branch x\nIhr Branch ist 2 Commits vor 'origin/x'.", { ahead: 2 }],
  [
    "Votre branche est en retard sur 'origin/x' de 3 commits, et peut être mise à jour en avance rapide.",
    { behind: 3 },
  ],
  ["位于分支 x\n您的分支领先 'origin/x' 共 1 个提交。", { ahead: 1 }],
  ["$ git status\nx dalında\nDalınız 'origin/x' ile güncel.", {}],
  ['# branch.head x\n# branch.upstream origin/x\n# branch.ab +0 -4', { behind: 4 }],
  ['## x...origin/x [voraus 1]', { ahead: 1 }],
])('status in another language or format: %j', ([output, { ahead = 0, behind = 0 }]) => {
  const proof = parseReport(fenced(output)).evidence.find(({ kind }) => kind === 'proof');
  expect([proof.ref, proof.ahead ?? 0, proof.behind ?? 0]).toEqual(['origin/x', ahead, behind]);
});

test.for([
  '- 4be17c2 Keep the cart\n- 90ad3f1 Round the totals',
  fenced('git log --oneline -5\ngit ls-remote origin main'),
  fenced('$ docker ps -q\n4be17c290ad3 web server up'),
  fenced('$ git reflog\n4be17c2 HEAD@{0}: commit: Keep the cart'),
  fenced('20260518 first migration\n20260519 second migration'),
  '> ```\n> 4be17c2 (HEAD -> x, origin/x) Keep the cart\n> ```',
])('no evidence: %j', (text) => expect(parseReport(text).evidence).toEqual([]));
