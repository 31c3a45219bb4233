import { unique } from '../../collections.js';
import { seal } from '../../text/prose.js';
import type { Layout } from '../markdown/layout.js';
import { flagSet } from '../model/classify.js';
import { readTestOutput, runsTests } from '../test-output.js';
import { readTestScope } from '../test-scope.js';
import type { Claim, Report } from '../types.js';

const PROMPT = /^\s*[$%❯] /;
const MAX_PASTES = 200;

/** Each block of code, cut where a command starts. */
function pastesOf({ lines, codeBlocks }: Layout): { line: number; command?: string; output: string[] }[] {
  const pastes: ReturnType<typeof pastesOf> = [];
  for (const [at, text] of lines.entries()) {
    if (!codeBlocks[at] || !text) continue;
    const command = text.slice(0, 500).replace(PROMPT, '').trim();
    const isCommand = PROMPT.test(text) || runsTests(command.split(' '));
    if (isCommand || (pastes.at(-1)?.line ?? 0) < codeBlocks[at])
      pastes.push({ line: at + 1, command: isCommand ? command : undefined, output: [] });
    pastes.at(-1)?.output.push(text);
  }
  return pastes.slice(-MAX_PASTES);
}

/** Reads pasted test output. A run that passed becomes a claim that tests pass. */
export function readTestRuns(layout: Layout): Pick<Report, 'claims' | 'failedRun'> {
  const claims: Claim[] = [];
  let failedRun: Report['failedRun'];
  for (const { line, command, output } of pastesOf(layout)) {
    const run = readTestOutput(output.join('\n'));
    if (!run) continue;
    const asked = readTestScope(`\`${command ?? ''}\``);
    const shown = readTestScope([...run.files, ...run.tests.filter((name) => !name.includes(' '))].join(' '));
    // With no command, nothing says that more ran than it shows.
    const scope = command ? asked : { ...shown, isWhole: false };
    // Several summaries under no command may be from before and after a fix.
    failedRun = run.isFailed && (command || run.subtotals.length <= 1) ? { line, scope } : undefined;
    if (run.isFailed) continue;
    claims.push({
      kind: 'tests',
      line,
      lastLine: line + output.length - 1,
      text: seal(command ?? output.at(-1)?.trim() ?? ''),
      scopes: [],
      fallbacks: [],
      paths: [],
      subjects: [],
      chance: 1,
      certainty: 'doubtful',
      flags: flagSet(['passes']),
      isField: false,
      isPasted: true,
      testScope: { ...scope, kinds: ['tests'], files: unique([...asked.files, ...shown.files]), tests: shown.tests },
    });
  }
  return { claims, failedRun };
}
