import { realpathSync } from 'node:fs';
import { commonDirectoryOf, rootOf } from '../../git/folders.js';
import { readTestOutput, runsTests } from '../../report/test-output.js';
import { pipelinesOf, programOf } from '../../text/shell.js';
import { logCommand, type TestActivity } from '../records/runs.js';
import type { Payload } from './payload.js';

/** Commands that are known to run no tests. Any other may, and `gh run` or `gh pr checks` tells how CI's ended. */
const RUNS_NO_TESTS =
  /^(?:cd|pwd|ls|tree|cat|head|tail|nl|wc|sort|uniq|cut|tr|grep|rg|sed|awk|jq|diff|stat|file|which|date|sleep|echo|printf|true|export|set|tee|touch|mkdir|cp|mv|rm|ln|chmod|patch|apply_patch|pushproof|tsc|eslint|prettier|biome|ruff|black|mypy|gofmt|(?:npm|pnpm|yarn|pip3?) (?:install|i|ci|add)|(?:go|cargo) (?:build|vet|check|fmt|clippy)|git(?! (?:bisect|rebase) )|gh(?! run | pr checks )|find(?!.* -exec))? /;
/** After a run, these may put back code that was taken out to see a test fail. */
const PUTS_BACK = /^(?:git (?:stash|checkout|restore|switch|apply)|cp|mv|sed -i\S*|patch) /;

/** The shell's parser leaves out what a substitution runs. */
const SUBSTITUTES = /[$<]\((?!cat |git |pwd|date)/;

const commandsOf = (script: string): string[][] =>
  pipelinesOf(script).flatMap(({ words, pipe }) => [words, ...(pipe ? commandsOf(pipe) : [])]);

async function testsIn({ command = '', output }: Payload, root: string): Promise<TestActivity> {
  const commands = commandsOf(command);
  const lines = commands.map(([program, ...args]) => `${[programOf(program), ...args].join(' ')} `);
  const last = commands.findLastIndex(runsTests);
  if (last === -1) return SUBSTITUTES.test(command) || lines.some((line) => !RUNS_NO_TESTS.test(line)) ? 'maybe' : 'no';
  const run = readTestOutput(output?.() ?? '');
  if (!run || (run.isFailed && lines.slice(last).some((line) => PUTS_BACK.test(line)))) return 'maybe';
  const [{ fingerprint }, { suitesIn }] = await Promise.all([
    import('../fingerprint.js'),
    import('../../report/test-scope.js'),
  ]);
  const { isFailed, failed, passed, skipped = 0, subtotals } = run;
  const counts = run.hasTotals ? [passed, passed + skipped, ...subtotals] : [];
  const suites = suitesIn(commands.filter(runsTests).join(' '));
  return { root: realpathSync(root), isFailed, failed, counts, suites, code: await fingerprint(root) };
}

/** Notes whether a command ran tests, and how they ended. Neither the command nor its output is kept. */
export async function recordCommand(payload: Payload): Promise<void> {
  const root = rootOf(payload.cwd);
  if (!root || !payload.session) return;
  const tests = payload.tool === 'shell' ? await testsIn(payload, root).catch(() => 'maybe' as const) : 'maybe';
  await logCommand({ commonDirectory: commonDirectoryOf(root) }, payload.session, tests);
}
