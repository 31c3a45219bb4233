// `hook context` runs after every command. BASE names the `dist/` of a release to compare with.
import { join } from 'node:path';
import { CLI, runNode } from '../test/support/project.js';
import { expecting, ms, ratioRow, row, sideBySide } from './measure.mjs';

const TOTALS = ' Test Files  3 passed (3)\n      Tests  41 passed (41)\n';

function growTree(p, files) {
  const blob = p.work.git('hash-object -w --stdin', { input: 'export {};\n' });
  const entries = Array.from({ length: files }, (_, n) => `100644 ${blob}\tparts/${n % 1000}/${n}.ts\n`);
  p.work.git('update-index --index-info', { input: entries.join('') });
  p.work.git('checkout-index -a -u -f');
  p.work.git('commit -qm Grow');
  p.work.write({ 'src/cart.js': 'export const keep = false;\n' });
}

export async function context(p) {
  const after = (command, stdout, cli = CLI) => {
    const input = JSON.stringify({
      session_id: 's',
      cwd: p.work.directory,
      hook_event_name: 'PostToolUse',
      tool_name: 'Bash',
      tool_input: { command },
      tool_response: { stdout, stderr: '' },
    });
    return async () => expecting('', (await runNode([cli, 'hook', 'context'], { input, env: p.env })).stderr);
  };
  const lastRun = () => JSON.parse(p.work.read('.git/pushproof/runs.jsonl').trim().split('\n').at(-1)).tests;

  for (const command of ['git diff --stat | tail -3', 'npm run build']) {
    const name = `hook context after \`${command}\``;
    const base = process.env.BASE && { base: after(command, 'Done.', join(process.env.BASE, 'cli/pushproof.cjs')) };
    const times = await sideBySide({ now: after(command, 'Done.'), ...base }, 101);
    if (base) ratioRow(`${name}, against the release`, times.now, times.base, 1.1);
    else row(name, ms(times.now));
  }

  const { long } = await sideBySide(
    { long: after('npm test', `${'a line of a long log\n'.repeat(2_500_000)}${TOTALS}`) },
    5,
  );
  expecting(41, lastRun().counts[0]);
  row('hook context after a test run that printed 50 MB', ms(long));

  growTree(p, 100_000);
  // Git reads again every file that is as new as its index.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  p.work.git('status -s');
  const { run, status } = await sideBySide({ run: after('npm test', TOTALS), status: () => p.work.git('status -s') });
  expecting('src/cart.js', Object.keys(lastRun().code.files).join());
  row('hook context after a test run, in a tree of 100,000 files', ms(run), '300 ms', run < 300);
  row('`git status` alone in that tree', ms(status));
}
