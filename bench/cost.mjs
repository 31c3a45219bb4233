// What a run costs in round trips, bytes, memory and requests.
import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { AGENT, GitHub, TOKEN } from '../test/support/github.js';
import { BRANCH, Project } from '../test/support/project.js';
import { expecting, ratioRow, row, sideBySide, watchingMemory } from './measure.mjs';

const range = (length, make) => Array.from({ length }, (_, n) => make(n));

/** Writes commits straight onto a branch of the remote. Each is a map of files. */
function land(p, commits, branch = 'main') {
  const from = p.remote.sha(`refs/heads/${branch}`) ?? p.remote.sha('main');
  const input = commits.map((files, n) =>
    Buffer.from(
      [
        `commit refs/heads/${branch}\ncommitter T <t@example.com> ${p.clock} +0000\ndata <<.\nStep ${n} of ${branch}\n.\n${n ? '' : `from ${from}\n`}`,
        ...Object.entries(files).map(([path, text]) => `M 644 inline ${path}\ndata ${text.length}\n${text}\n`),
      ].join(''),
    ),
  );
  p.remote.git('fast-import --quiet', { input: Buffer.concat(input) });
}

const passes = async (github, options) =>
  expecting('success', (await github.run({ isBundled: true, ...options })).status);

async function roundTrips(p) {
  const github = await GitHub.start(p, p.report([`Added \`keep\` in \`src/cart.js\` (${p.cart})`]), { author: AGENT });
  const handle = github.handle.bind(github);
  const spans = [];
  github.handle = async (request, response) => {
    const span = { start: performance.now() };
    spans.push(span);
    await setTimeout(200);
    await handle(request, response);
    span.end = performance.now();
  };
  await passes(github);
  let [serial, until] = [0, 0];
  for (const { start, end } of spans) if (start >= until) [serial, until] = [serial + 1, end];
  row('round trips, one after another, for a claim that names a path', String(serial), 12, serial <= 12);
}

async function download(p) {
  land(p, [Object.fromEntries(range(100_000, (n) => [`lib/part-${n % 300}/file-${n}.js`, `${n}`]))]);
  land(p, [{ 'src/coupons.js': 'export class CouponBook {}' }], 'coupons');
  const sha = p.remote.sha('refs/heads/coupons');
  const evidence = `\`\`\`\n$ git log --oneline -1\n${sha.slice(0, 7)} Step 0 of coupons\n$ git ls-remote origin coupons\n${sha}\trefs/heads/coupons\n\`\`\``;
  await passes(
    await GitHub.start(p, p.report([`Added \`CouponBook\` (${sha})`], evidence), { author: AGENT, branch: 'coupons' }),
  );
  row('download for one file in a tree of 100,000', `${Math.ceil(p.bytesServed / 1024)} KB`);
}

async function lockFile(p) {
  const lines = range(
    30_000,
    (n) => `    "part-${n}": "sha512-${createHash('sha1').update(String(n)).digest('hex')}",\n`,
  );
  land(p, [{ 'package-lock.json': lines.join('') }]);
  p.work.git('pull -q --rebase origin main');
  const redis = p.work.commit('Add redis', { 'package-lock.json': `${lines.join('')}    "redis": "4",\n` });
  p.work.push(BRANCH, '--force');
  const github = await GitHub.start(p, p.report([`Added redis (${redis})`]), { author: AGENT });
  land(
    p,
    range(200, (n) => ({
      'package-lock.json': Object.assign(lines, { [n * 10]: `    "bump-${n}": "1",\n` }).join(''),
    })),
  );
  const { env, peak } = watchingMemory(p);
  for (const [name, rewrite] of [
    ['a rebase', () => p.rebase()],
    ['a rebase and a squash', () => p.squash()],
  ]) {
    rewrite();
    await passes(github, { env });
    row(`peak memory after ${name} over 200 bumps of a 2 MB lock file`, `${peak()} MB`, '300 MB', peak() < 300);
  }
}

async function inheritedHandoffs() {
  const projects = [100, 1000].map((amount) => {
    const p = new Project();
    const text = p.handoff();
    land(p, [Object.fromEntries(range(amount, (n) => [`handoffs/shift-${n}.md`, `${text}\nShift ${n}\n`]))]);
    p.work.git('pull -q --rebase origin main');
    p.work.push(BRANCH, '--force');
    return p;
  });
  const [few, many] = projects.map(
    (p) => async () => expecting(0, (await p.work.cli(['check'], { isBundled: true })).code),
  );
  const times = await sideBySide({ few, many });
  ratioRow('check with 1,000 inherited handoffs against 100', times.many, times.few, 3);
  for (const p of projects) p.dispose();
}

async function audit(p) {
  const github = await GitHub.start(p, p.report(), { author: AGENT });
  for (let n = 1; n < 50; n++) {
    land(p, [{ [`src/part-${n}.js`]: `export const part${n} = 1;` }], `part-${n}`);
    const sha = p.remote.sha(`refs/heads/part-${n}`);
    p.pushes.push({ remote: p.remote, branch: `part-${n}`, after: sha, at: p.wait() });
    const pull = github.open('- [ ] Add a part', { author: AGENT, branch: `part-${n}` });
    github.edit(pull, `- Added \`src/part-${n}.js\` (${sha})\n- CI is green`);
    github.say('/pushproof waive read it', 'owner', { pull });
  }
  const { stdout } = await p.outside.cli(['audit', 'shop/web', '--format', 'json'], {
    env: { ...github.environment, GITHUB_TOKEN: TOKEN },
    isBundled: true,
  });
  expecting(50, JSON.parse(stdout).pulls.filter(({ verdict }) => verdict === 'verified').length);
  row('API requests: an audit of 50 pull requests', String(github.calls.length), 150, github.calls.length <= 150);
}

async function comments() {
  const projects = [500, 5000].map((amount) => {
    const p = new Project();
    const remarks = range(amount, (n) => `    # total = total + price_${n}\n`).join('');
    const sha = p.work.commit('Add tax', {
      'tax.py': `def add_tax(total):\n    total += 1\n${remarks}    return total\n`,
    });
    p.work.push();
    return { p, input: p.report([`Added \`add_tax\` (${sha})`]) };
  });
  const [few, many] = projects.map(
    ({ p, input }) =>
      async () =>
        expecting(0, (await p.work.cli(['check', '-'], { input, isBundled: true })).code),
  );
  const times = await sideBySide({ few, many }, 5);
  ratioRow('check with 5,000 lines of Python comments against 500', times.many, times.few, 4);
  for (const { p } of projects) p.dispose();
}

async function datasets(p) {
  const rows = (file) => range(90_000, (n) => `${1e6 + n},town${file + 10}x${1e4 + n}`.slice(0, 19)).join('\n');
  const sha = p.work.commit('Add the towns', {
    ...Object.fromEntries(range(20, (n) => [`data/towns-${n}.csv`, rows(n)])),
    'src/towns.js': 'export class TownTable {}\n',
  });
  p.work.push();
  const body = p.report([`Added \`TownTable\` (${sha})`]);
  const { env, peak } = watchingMemory(p);
  await passes(await GitHub.start(p, body, { author: AGENT }), { env });
  row('peak memory for a pull request with 36 MB of CSV', `${peak()} MB`, '300 MB', peak() < 300);
}

export const COSTS = { roundTrips, download, lockFile, inheritedHandoffs, audit, comments, datasets };
