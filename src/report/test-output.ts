import { stripVTControlCharacters } from 'node:util';
import { programOf, unwrap } from '../text/shell.js';

export interface TestRun {
  passed: number;
  failed: number;
  skipped?: number;
  /** Whether `passed` was printed. Go and Gradle can end well without a count. */
  hasTotals: boolean;
  /** How many passed in each summary, where one run has several crates or packages. */
  subtotals: number[];
  /** Also where no test failed, but a file did not load or compile. */
  isFailed: boolean;
  /** Those that the output shows to have passed. */
  files: string[];
  tests: string[];
}

/** `ends` fits a summary, and holds its counts in any group. The rest are read only beside one, as a test may print anything. */
type Runner = { ends: RegExp } & Partial<Record<'fails' | 'file' | 'test', RegExp>>;

const RUNNERS: Readonly<Record<string, Runner>> = {
  vitest: {
    ends: /^Tests ((?:\d+ [a-z ]+\|? ?)+)\(\d+\)$|^Test Files \d+ failed/gm,
    fails: /^Test Files \d+ failed|^Errors \d+ error/m,
    file: /^✓ (?:\S+ )?(\S+\.[cm]?[jt]sx?) [(>]/gm,
    test: /^✓ .* > (.+?)(?: \d+ms)?$/gm,
  },
  jest: {
    ends: /^Tests: ((?:\d+ \w+, )*\d+ total)$/gm,
    fails: /^Test Suites: \d+ failed/m,
    file: /^PASS (?:\S+ )?(\S+\.[cm]?[jt]sx?)(?: |$)/gm,
    test: /^✓ (.+?)(?: \(\d+ ms\))?$/gm,
  },
  node: {
    ends: /^((?:[#ℹ] pass \d+\n)?[#ℹ] fail \d+(?:\n[#ℹ] (?:cancelled|skipped) \d+){0,2})$|^✖ failing tests:$/gm,
    fails: /^✖ failing tests:$/m,
    test: /^(?:✔|ok \d+ -) ([^#\n]+?)(?: \([\d.]+ms\))?$/gm,
  },
  pytest: {
    ends: /^(?:=+ )?((?:\d+ (?:(?:subtests )?x?(?:passed|failed)|skipped|deselected|errors?|warnings?|rerun),? )+)in [\d.]+ ?s/gm,
    file: /^(\S+\.py)(?: [.sx]+(?: \[|$)|::.* PASSED)/gm,
    test: /^\S+\.py::(?:\w+::)*(\w+).* PASSED/gm,
  },
  unittest: {
    ends: /^(Ran \d+) tests? in [\d.]+s\n+(?:OK|FAILED)(.*)|^FAILED \(((?:failures|errors)=.*)\)$/gm,
    fails: /^FAILED \(/m,
    test: /^(\w+) \(\S+\) \.\.\. ok$/gm,
  },
  go: {
    ends: /^(?:ok|FAIL) \S+ (?:[\d.]+s|\(cached\)|\[\w+ failed\])/gm,
    fails: /^FAIL(?:$| \S+ [\d[])/m,
    test: /^--- PASS: (\w+) /gm,
  },
  cargo: {
    ends: /^test result: \S+ (\d+ passed.*)|^error: (?:doc)?test failed, to rerun/gm,
    fails: /^error: (?:(?:doc)?test failed|\d+ targets? failed|could not compile)/m,
    test: /^test (?:\w+::)*(\w+) \.\.\. ok/gm,
  },
  maven: {
    ends: /^(?:\[\w+\] )?(Tests run: \d+(?:, \w+: \d+)+)$|^\[ERROR\] .*There (?:are|were) test failures/gm,
    fails: /There (?:are|were) test failures/,
  },
  gradle: {
    ends: /^(\d+ tests? completed, \d+ failed.*)|^> Task \S*:\w*[tT]est(?: UP-TO-DATE| FROM-CACHE)?$(?=[\s\S]{0,2000}^BUILD SUCC)|^> There were failing tests/gm,
    fails: /^> There were failing tests/m,
  },
  dotnet: {
    ends: /^(?:(?:Passed|Failed)! -|Test summary:) ((?:Failed|total): \d.*)/gm,
    test: /^Passed (?:\w+\.)*(\w+) \[/gm,
  },
  rspec: { ends: /^(\d+ examples?, \d+ failures?.*)|^rspec \.\/\S+ # /gm, fails: /^rspec \.\/\S+ # /m },
};

/** The summary comes last, so a long output is read from its end. */
const MAX_LENGTH = 1_000_000;
const MAX_LINE_LENGTH = 400;
/** Turborepo and pnpm put the package before each line. */
const PACKAGE = /^\S+[ :]test\S*: /;

/** Sums "2 failed", "fail 2" and "failures=2" for the words given. */
function countOf(summary: string, words: string): number | undefined {
  const form = /^\d/.test(summary) ? `(\\d+) (?:${words})\\b` : `(?<!expected )\\b(?:${words}):?[ =](\\d+)`;
  const found = [...summary.matchAll(new RegExp(form, 'gi'))];
  return found.length > 0 ? found.reduce((sum, [, count]) => sum + Number(count), 0) : undefined;
}

function totalsOf(summary: string): { passed?: number; failed: number; skipped: number } {
  const failed = countOf(summary, 'fail(?:ed|ures?)?|errors?|cancelled') ?? 0;
  const skipped = countOf(summary, 'skipped|ignored|pending|todo') ?? 0;
  const total = countOf(summary, 'total|ran|run|examples?|tests? completed');
  const rest = total === undefined ? undefined : Math.max(0, total - failed - skipped);
  return { passed: countOf(summary, 'pass(?:ed)?|succeeded') ?? rest, failed, skipped };
}

/** Reads what a test runner printed. All the summaries in it are one run, and output with none is no run. */
export function readTestOutput(text: string): TestRun | undefined {
  // Cargo ends a colour with a code that Node leaves in.
  const plain = stripVTControlCharacters(text.slice(-MAX_LENGTH).replaceAll('\x1b(B', ''))
    .split(/\r?\n|\r/)
    .map((line) => line.slice(0, MAX_LINE_LENGTH).replace(/\s+/g, ' ').replace(PACKAGE, '').trim())
    .join('\n');
  const runners = Object.values(RUNNERS).filter(({ ends }) => plain.search(ends) !== -1);
  if (runners.length === 0) return undefined;
  const all = (key: 'ends' | 'file' | 'test'): string[] =>
    runners.flatMap((each) =>
      each[key] ? [...plain.matchAll(each[key])].map((found) => found.slice(1).join('')) : [],
    );
  const totals = all('ends').map(totalsOf);
  const sum = (key: keyof (typeof totals)[number]): number => totals.reduce((sum, each) => sum + (each[key] ?? 0), 0);
  const subtotals = totals.flatMap(({ passed }) => passed ?? []);
  return {
    passed: sum('passed'),
    failed: sum('failed'),
    skipped: sum('skipped'),
    hasTotals: subtotals.length > 0,
    subtotals,
    isFailed: sum('failed') > 0 || runners.some(({ fails }) => fails?.test(plain)),
    files: [...new Set(all('file'))],
    tests: [...new Set(all('test'))],
  };
}

const TEST_COMMANDS = [
  /^(?:(?:pnpm|yarn|bun|python[\d.]*|py|coverage run) (?:-\S+ )*)?(?:vitest|jest|mocha|py\.?test|unittest|rspec|tox|ctest|phpunit)(?:@\S+)? /,
  /^(?:npm|pnpm|yarn|bun|deno|turbo|nx|make|just|task|rake) (?:-\S+ (?:\S+ )??|workspace \S+ )*(?:run(?:-script)? )?(?:t|tests?(?:[:_-]\S+)?) /,
  /^(?:go|cargo(?: \+\S+)?|dotnet|swift|mix|flutter|playwright|rails|python[\d.]* manage\.py) (?:test|nextest run) /,
  /^(?:node|tsx) (?:\S+ )*--test /,
  /^mvnw? (?:\S+ )*(?:test|verify) /,
  /^gradlew? (?:\S+ )*(?:(?:\S*:)?(?:test|\w+Test)|check) /,
];
/** Arguments with which a test command runs no tests. */
const RUNS_NONE =
  / (?:--(?:help|version|no-run|collect-only|co|list|listTests|list-tests|dry-run)|-list|-DskipTests(?:=true)?|-x test|(?<=vitest )list) /;

/** Whether the words of one command plainly run tests. A script of the project's own may run them too. */
export function runsTests(command: readonly string[]): boolean {
  const [program, ...args] = unwrap(command).words;
  const line = `${[programOf(program), ...args.slice(0, 20)].join(' ')} `;
  return TEST_COMMANDS.some((form) => form.test(line)) && !RUNS_NONE.test(line);
}
