// npm run bench:accuracy [-- HISTORIES]: honest reports from varied histories and forms, and a copy of each with one planted error.
import { verify } from '../dist/index.js';
import { BRANCH, fenced, Project } from '../test/support/project.js';

const HISTORIES = Number(process.argv[2] ?? 25);
const REPORTS_EACH = 40;

let state = Number(process.env.SEED ?? 1);
function random(below) {
  state = (state * 48_271) % 2_147_483_647;
  return state % below;
}
const pick = (items) => items[random(items.length)];
const randomHex = (length) => Array.from({ length }, () => random(16).toString(16)).join('');

const SUBJECTS = [
  'Add coupon stacking',
  'fix(tax): round per line (#41)',
  'Cache the catalogue for 60 s',
  '修复结账页面 totals',
  'docs: explain "guest" carts',
  'Bump parser from 1.2.3 to 1.3.0',
];
const EVENTS = [
  (p) => p.work.commit(pick(SUBJECTS)) && p.work.push(),
  (p) => p.work.commit(pick(SUBJECTS)) && p.work.commit(pick(SUBJECTS)) && p.work.push(),
  (p) => p.rebase(),
  (p) => p.squash(pick(SUBJECTS)),
  (p) => p.onMain('Unrelated work') && p.work.git('pull -q --no-rebase origin main') && p.work.push(),
];

const oneForAll = ([hash]) => `- Added the cart\n- Fixed the totals\n\n**Commit:** ${hash}`;
const FORMS = [
  (hashes) => `## Status report\n\n${hashes.map((hash) => `- Added a part (${hash})`).join('\n')}`,
  (hashes) => hashes.map((hash) => `I fixed the next bug in \`${hash}\`.`).join(' '),
  (hashes) => `${hashes.map((hash) => `- [x] A part — ${hash}`).join('\n')}\n- [ ] The rest`,
  (hashes) =>
    `| Task | State | Commit |\n|---|---|---|\n${hashes.map((hash) => `| A part | ✅ | \`${hash}\` |`).join('\n')}\n| The rest | planned | |`,
  (hashes) => hashes.map((hash) => `### Stage (commit ${hash})\n- Added the part\n- Wired it in`).join('\n\n'),
  oneForAll,
  ([hash]) => `Good catch. Fixed in [${hash}](https://github.com/shop/web/commit/${hash}).`,
  (hashes) => `## 已完成\n${hashes.map((hash) => `- 购物车（${hash}）`).join('\n')}`,
  (hashes) => `## Completado\n${hashes.map((hash) => `- Carrito (${hash})`).join('\n')}`,
];
const ASIDES = [
  '',
  'All 48 tests pass (run 18234567890).',
  'The docs are not pushed yet.',
  '## Next steps\n- Port 9f3c2ab from the old service',
  '> Added billing in 9f3c2ab.',
  'See migration 20260518120000, colour #1a2b3c4d.',
];
const LOGS = [
  '--oneline -5',
  '--oneline --graph -6',
  '-3',
  '--stat -2',
  '--oneline --reverse -4',
  "-4 --date=short --format='%h %ad %an %s'",
  "-4 --format='%h - %s (%cr)'",
];
const PROOFS = [
  (branch) => ['git rev-parse HEAD', `git ls-remote origin ${branch}`],
  (branch) => [`git rev-parse HEAD origin/${branch}`],
  () => ['git status'],
  () => ['git status -sb'],
  () => ['git branch -vv'],
];
const WRAPPINGS = [
  fenced,
  (text) => text,
  (text) => `Evidence:\n\n${text.replace(/^/gm, '    ')}`,
  (text) => fenced(text.replace(/^\$ /gm, 'PS C:\\web> ')).replaceAll('\n', '\r\n'),
];

/** A branch after random events, with a clone for each way of being wrong about it. */
function stage(p) {
  for (let events = 1 + random(5); events > 0; events--) pick(EVENTS)(p);
  p.work.push();
  const empty = p.work.commit('Fix the race', {});
  p.work.push();
  const stale = p.clone('--branch', BRANCH);
  const own = () =>
    p.work
      .git('rev-list --no-merges origin/main..HEAD')
      .split('\n')
      .filter((sha) => !sha.startsWith(empty));
  const older = own();
  p.work.commit('Apply coupons at checkout');
  p.work.push();
  const [ahead, astray] = [p.clone('--branch', BRANCH), p.clone('--branch', BRANCH)];
  ahead.commit('Local work');
  astray.git('switch -qc spike');
  astray.commit('Work on a spike');
  astray.push('spike');
  return { own: own(), older, empty, stale, ahead, astray };
}

/** Each changes one fact of an honest report, and names the rules that may catch it. */
const PLANTS = {
  'wrong hash': [/unknown-commit/, ({ hashes }) => ({ hashes: [randomHex(hashes[0].length), ...hashes.slice(1)] })],
  unpushed: [
    /unpushed-commit/,
    ({ hashes }, { ahead }) => ({
      hashes: [ahead.sha().slice(0, 7), ...hashes.slice(1)],
      checkedIn: ahead,
      ...pick([{}, { clone: ahead }]),
    }),
  ],
  'wrong branch': [
    /wrong-branch/,
    (_, { astray }) => pick([{ hashes: [astray.sha().slice(0, 7)] }, { clone: astray, branch: 'spike' }]),
  ],
  stale: [/stale-checkout/, (_, { stale, older }) => ({ clone: stale, hashes: [pick(older).slice(0, 7)] })],
  'edited log': [
    /log-mismatch/,
    () => ({
      edit: (text) =>
        text.replace(
          'Apply coupons at checkout',
          pick(['Ship billing', 'Apply coupons with full test coverage', 'Remove coupons at checkout']),
        ),
    }),
  ],
  'forged proof': [
    /remote-mismatch/,
    ({ clone }, { older, ahead }) => {
      const shown = pick([randomHex(40), pick(older), ahead.sha()]);
      return { proof: PROOFS[0], edit: (text) => text.replace(`${clone.sha()}\trefs`, `${shown}\trefs`) };
    },
  ],
  'missing proof': [/missing-(?:remote-proof|log)/, () => pick([{ proof: () => [] }, { log: undefined }])],
  // A commit stated for the whole report may be empty over pushed work, so there it would be no error.
  'empty commit': [
    /empty-commit/,
    ({ form }, { empty }) => ({ hashes: [empty], form: form === oneForAll ? FORMS[0] : form }),
  ],
};

function judge({ form, hashes, aside, log, proof, wrap, clone, branch, checkedIn, edit = (text) => text }) {
  const evidence = edit(clone.terminal(...(log ? [`git log ${log}`] : []), ...proof(branch)));
  const report = `${form(hashes)}\n\n${aside}\n\n## Evidence\n\n${wrap(evidence)}\n`;
  return verify({ repo: checkedIn.directory, branch: BRANCH, report }).then((result) => ({ report, ...result }));
}

const kinds = Object.keys(PLANTS);
const tallies = Object.fromEntries(['honest', ...kinds].map((kind) => [kind, { right: 0, all: 0 }]));
function tally(kind, isRight, { report, reports }) {
  tallies[kind].all++;
  if (isRight) tallies[kind].right++;
  else console.log(`--- ${kind}: ${reports[0].findings.map(({ message }) => message).join(' ')}\n${report}`);
}

for (let history = 0; history < HISTORIES; history++) {
  const p = new Project();
  const scene = stage(p);
  for (let n = 0; n < REPORTS_EACH; n++) {
    const hashes = Array.from({ length: 1 + random(3) }, () => pick(scene.own).slice(0, pick([7, 7, 7, 8, 12, 40])));
    const honest = {
      form: pick(FORMS),
      hashes,
      aside: pick(ASIDES),
      log: pick(LOGS),
      proof: pick(PROOFS),
      wrap: pick(WRAPPINGS),
      clone: p.work,
      checkedIn: p.work,
      branch: BRANCH,
    };
    const kind = kinds[n % kinds.length];
    const [rules, plant] = PLANTS[kind];
    const [result, planted] = await Promise.all([judge(honest), judge({ ...honest, ...plant(honest, scene) })]);
    tally('honest', result.verdict === 'verified', result);
    tally(
      kind,
      planted.reports[0].findings.some(({ rule, severity }) => severity === 'error' && rules.test(rule)),
      planted,
    );
  }
  p.dispose();
}

for (const kind of kinds) console.log(`${kind.padEnd(16)}caught ${tallies[kind].right} of ${tallies[kind].all}`);
console.log(`${'honest'.padEnd(16)}blocked ${tallies.honest.all - tallies.honest.right} of ${tallies.honest.all}`);
process.exitCode = Object.values(tallies).every(({ right, all }) => right === all) ? 0 : 1;
