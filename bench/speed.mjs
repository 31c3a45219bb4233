import { cpus } from 'node:os';
import { join } from 'node:path';
import { AGENT, GitHub } from '../test/support/github.js';
import { BRANCH, INVENTED, Project, ROOT, runNode } from '../test/support/project.js';
import { context } from './context.mjs';
import { COSTS } from './cost.mjs';
import { expecting, ms, ratioRow, row, sideBySide, watchingMemory } from './measure.mjs';
import { server } from './server.mjs';

const invented = (count) =>
  Array.from({ length: count }, (_, n) => `Added part ${n} (d${(0x100000 + n * 1009).toString(16)})`);
const exits = (code, run) => async () => expecting(code, (await run()).code);

function commitMany(p, count) {
  const header = (n) =>
    `commit refs/heads/${BRANCH}\ncommitter T <t@example.com> ${p.clock} +0000\ndata <<.\nfeat: add part ${n}\n.\n`;
  const commits = Array.from(
    { length: count },
    (_, n) =>
      `${header(n)}${n ? '' : `from ${p.work.sha()}\n`}M 644 inline part-${count}-${n}.txt\ndata <<.\n${n}\n.\n`,
  );
  p.work.git('fast-import --quiet', { input: commits.join('\n') });
  p.work.git('reset -q --hard');
  p.work.push(BRANCH, '--force');
  return p.work
    .git(`rev-list --abbrev-commit -${count} HEAD`)
    .split('\n')
    .map((sha) => `Added a part (${sha})`);
}

/** Commits files that each define every one of `functions` names, and returns a claim for each name. */
function commitCode(p, files, functions) {
  const code = (file) =>
    Array.from(
      { length: functions },
      (_, n) =>
        `/** Step ${n}. */\nexport function takeStep${n}(cart: Cart): number {\n  const sum = cart.lines.map((line) => line.price * ${file});\n  return sum.length + ${n};\n}\n`,
    ).join('\n');
  const sha = p.work.commit(
    'feat: add the steps',
    Object.fromEntries(Array.from({ length: files }, (_, n) => [`src/steps-${n}.ts`, code(n)])),
  );
  p.work.push();
  return Array.from({ length: functions }, (_, n) => `Added \`takeStep${n}\` (${sha})`);
}

async function subjects(p) {
  const claims = commitCode(p, 100, 600);
  const { env, peak } = watchingMemory(p);
  const check = (count) =>
    exits(0, () => p.work.cli(['check', '-'], { input: p.report(claims.slice(0, count)), env, isBundled: true }));
  const { many, few } = await sideBySide({ few: check(10), many: check(100) }, 3);
  ratioRow('100 subjects against 10, over 100 files of 100 KB that all hold them', many, few, 2);
  row('peak memory for that', `${peak()} MB`, '300 MB', peak() < 300);
}

async function cli(p) {
  const options = { cwd: p.work.directory, env: p.env };
  const check = (claims) => {
    const input = p.report(claims);
    return exits(0, () => p.work.cli(['check', '-'], { input, isBundled: true }));
  };
  const hook = (name, fields) =>
    exits(0, () =>
      p.work.cli(['hook', name], {
        input: JSON.stringify({ session_id: 's', cwd: p.work.directory, ...fields }),
        isBundled: true,
      }),
    );
  const stopAfter = (message) => hook('stop', { stop_hook_active: false, last_assistant_message: message });
  const conventional = join(ROOT, 'node_modules/@commitlint/config-conventional/lib/index.js');
  p.outside.write({ 'commitlint.json': JSON.stringify({ extends: [conventional] }) });
  const commitlint = [
    join(ROOT, 'node_modules/@commitlint/cli/cli.js'),
    '--config',
    join(p.directory, 'commitlint.json'),
    '--from',
    'HEAD~5',
    '--to',
    'HEAD',
  ];
  // commitlint reads five commits, so the two files come in the last of five.
  p.work.git('reset -q --hard origin/main');
  for (let n = 0; n < 4; n++) p.work.git(`commit -q --allow-empty -F -`, { input: `chore: prepare part ${n}` });
  const sha = p.work.commit('feat: add the totals', {
    'src/a.ts': 'export const a = 2;\nexport function f(x: number) { return x; }\n',
    'src/b.ts': 'export const b = 1;\n',
  });
  p.work.push(BRANCH, '--force');
  const small = await sideBySide(
    {
      check: check([`Added the totals (${sha})`]),
      commitlint: exits(0, () => runNode(commitlint, options)),
      floor: exits(0, () =>
        runNode(['-e', 'require("child_process").execFileSync("git", ["ls-remote", "origin"])'], options),
      ),
      stop: stopAfter('I edited the cart, and the totals now round per line.'),
      'stop that reads the message,': stopAfter('I edited the cart. Shall I commit it?'),
      guard: hook('guard', { tool_input: { command: 'git commit -m x' } }),
      start: hook('start', { source: 'startup' }),
      context: hook('context', { hook_event_name: 'PostToolUse' }),
    },
    21,
  );
  ratioRow('check against commitlint 20, with two changed TypeScript files', small.check, small.commitlint, 0.6);
  row('the floor: bare Node and one git ls-remote', ms(small.floor));
  for (const name of ['stop', 'stop that reads the message,', 'guard', 'start', 'context'])
    row(`hook ${name} with nothing to verify`, ms(small[name]));
  const claims = commitMany(p, 500);
  const { many, few } = await sideBySide({ many: check(claims), few: check(claims.slice(0, 5)) });
  ratioRow('500 citations against 5', many, few, 3);

  p.work.git('reset -q --hard origin/main');
  commitMany(p, 4);
  const parsing = await sideBySide({
    check: check(commitCode(p, 10, 30).slice(0, 5)),
    commitlint: exits(0, () => runNode(commitlint, options)),
  });
  ratioRow('check against commitlint 20, with ten changed TypeScript files', parsing.check, parsing.commitlint, 1);
}

async function onHistory(commits) {
  const p = new Project();
  p.growMain(commits);
  p.remote.git('gc -q');
  p.rebase();
  const report = (sha) => p.report([`Fixed the rounding (${sha})`]);
  const [honest, unproven, unknown] = [
    report(p.work.sha()),
    `Fixed the rounding in ${p.work.sha()}.`,
    report(INVENTED),
  ];
  const github = await GitHub.start(p, honest, { author: AGENT });
  const runOn = (body, status) => async () => {
    github.pull.body = body;
    expecting(status, (await github.run({ isBundled: true })).status);
  };
  return {
    p,
    github,
    honest: runOn(honest, 'success'),
    unproven: runOn(unproven, 'failure'),
    unknown: runOn(unknown, 'failure'),
  };
}

async function action() {
  const [short, long] = [await onHistory(1000), await onHistory(100_000)];
  const times = await sideBySide(
    { short: short.honest, long: long.honest, unproven: long.unproven, unknown: long.unknown },
    7,
  );
  ratioRow('the Action, honest: 100,000 commits against 1,000', times.long, times.short, 1.5);
  row('the Action on 100,000 commits, rejected for missing evidence', ms(times.unproven));
  row('the Action on 100,000 commits, rejected for an unknown hash', ms(times.unknown), '5 s', times.unknown < 5000);
  const { p, github } = short;
  const requests = (name, bar) =>
    row(`API requests: ${name}`, String(github.calls.length), bar, github.calls.length <= bar);
  github.delete(github.summaries[0]);
  await short.honest();
  requests('an ordinary pull request', 10);
  const post = github.say(p.report(invented(1000)));
  expecting('failure', (await github.run({ isBundled: true })).status);
  requests('1,000 bad hashes', 25);
  github.delete(post);
  for (let n = 0; n < 500; n++) github.say('Nice.', `reader-${n}`);
  await short.honest();
  requests('500 comments', 25);
  for (const each of [short, long]) each.p.dispose();
}

async function memory(p) {
  const { env, peak } = watchingMemory(p);
  const shapes = {
    'a handoff-like report': `- Added the cart and its tests (${p.cart}). ${'The session keeps each line item with its price. '.repeat(5)}\n`,
    'hashless claims, one a line': '- Added a part\n',
    'claims of a path on one commit': `- Added \`src/cart.js\`\n${'- Added `src/totals.js`\n'.repeat(20)}\nPushed as ${p.totals}.\n\n`,
    'one-letter list items': '- a\n',
    'one paragraph': 'Pushed not *a [b `c ',
    'unlabelled hex': '18234567890 ',
    'sentences that all differ': (n) => `- Added the part that keeps line ${n.toString(36)} with its price.\n`,
  };
  for (const [name, unit] of Object.entries(shapes)) {
    const runs = [];
    for (const mebibytes of [0.5, 2]) {
      const unitAt = typeof unit === 'string' ? () => unit : (_, n) => unit(36 ** 3 + n);
      const input = Array.from({ length: (mebibytes * 2 ** 20) / unitAt(0, 0).length }, unitAt).join('');
      const started = performance.now();
      const { stdout } = await p.work.cli(['check', '-', '--format', 'json'], { env, input, isBundled: true });
      const isRefused = stdout.includes('limit of 50,000 sentences');
      runs.push({ time: performance.now() - started, peak: peak(), isRefused });
      expecting(isRefused, stdout.includes('unreadable-report'));
      expecting(false, stdout.includes('"verdict": "error"') || stdout === '');
    }
    const [quarter, whole] = runs;
    const figure = `${Math.round(whole.peak)} MB, ${ms(whole.time)} (¼: ${Math.round(quarter.peak)} MB, ${ms(quarter.time)})`;
    const holds = whole.peak < 300 && whole.time < Math.min(5000, 5 * quarter.time);
    row(`2 MiB of ${name}${whole.isRefused ? ', refused' : ''}`, `${figure} `, '300 MB, 5 s, linear', holds);
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const [name, part] of Object.entries({ cli, context, subjects, action, memory, ...COSTS, server })) {
  if (process.argv[2] && process.argv[2] !== name) continue;
  const p = new Project();
  await part(p).finally(() => p.dispose());
}
