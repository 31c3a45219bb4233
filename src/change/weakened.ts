import { groupBy, memoised, once } from '../collections.js';
import { isSourcePath } from '../text/file-kinds.js';
import { fold, identifiersOf } from '../text/words.js';
import type { Change, ChangedFile, FileLine } from './change.js';
import type { Line } from './lines.js';
import { type Test, testChanges } from './tests.js';

export type Weakening = 'deleted' | 'skipped' | 'sometimes-skipped' | 'focused' | 'stripped';

export interface WeakenedTests {
  file: ChangedFile;
  how: Weakening;
  /** A deleted test is as it was before. Empty where a whole file in an unknown framework is deleted. */
  tests: Test[];
}

/** A file of tests, as opposed to their helpers and data. */
const TEST_FILE = /(?:^|\/)test_[^/]+$|[._-](?:test|spec)s?\.\w+$|[a-z](?:Tests?|Spec)\.\w+$/;

const stemOf = (path: string): string =>
  fold(path.replace(/^.*\/(?:test_)?/, '').replace(/[._-]?(?:[Tt]ests?|[Ss]pec)?\.[\w.]+$/, ''));

/** Returns a test of whether the change also removes the code that some tests covered, going by names and strings. */
function goneWithItsCode(change: Change): (file: ChangedFile, code: string) => boolean {
  const sources = change.files.filter(({ kind }) => kind === 'source' || kind === 'data');
  const deleted = new Set(sources.filter(({ status }) => status === 'deleted').map(({ path }) => stemOf(path)));
  const gone = once(
    () =>
      new Set(
        sources
          .flatMap(({ removed }) => [...identifiersOf(removed.map(({ code }) => code).join('\n'))])
          .filter((name) => name.length > 5 && !sources.some(({ after }) => after?.has(name))),
      ),
  );
  const isDefined = (name: string): boolean =>
    change.definitions('before', name).some(({ file }) => sources.includes(file));
  const isRemovedFunction = memoised((name: string) =>
    change
      .definitionsOnlyIn('before', name)
      .some(({ file, definition }) => file.kind === 'source' && definition.kind === 'function'),
  );
  return ({ path }, code) =>
    deleted.has(stemOf(path)) ||
    [...identifiersOf(code)].some(
      (name) => isRemovedFunction(name) || (gone().has(name) && (name.length > 9 || isDefined(name))),
    );
}

const codeOf = ({ file, definition }: Test): string => file.before?.code.slice(definition.start, definition.end) ?? '';
const assertionsIn = (tests: readonly Test[]): number => tests.reduce((sum, { assertions }) => sum + assertions, 0);

/** The existing tests that check less after the change. Those that are moved, renamed or rewritten are left out. */
export function weakenedTests(change: Change): WeakenedTests[] {
  const { added, deleted, kept } = testChanges(change);
  const isGone = goneWithItsCode(change);
  const running = added.filter(({ skipped }) => skipped !== 'yes');
  const lost = deleted.filter((test) => test.skipped !== 'yes' && !isGone(test.file, codeOf(test)));
  // A file that gains as many tests as it loses, or a table of cases, was rewritten. So was one that another replaces.
  const isRewritten = (tests: readonly Test[]): boolean => {
    const { file } = tests[0] as Test;
    const heirs = running.filter(
      (test) => test.file === file || (file.status === 'deleted' && test.file.status === 'added'),
    );
    return heirs.length >= tests.length || heirs.some(({ hasCases }) => hasCases);
  };
  const turned = (holds: (before: Test, after: Test) => boolean): Test[] =>
    kept.filter(({ before, after }) => holds(before, after)).map(({ after }) => after);
  const checksLess = (file: ChangedFile): boolean => {
    const own = kept.filter(({ after }) => after.file === file);
    const now = [...own.map(({ after }) => after), ...running.filter((test) => test.file === file)];
    return assertionsIn(now) < assertionsIn(own.map(({ before }) => before));
  };
  // Assertions that moved into a helper leave a new call behind.
  const callsNothingNew = (before: Test, after: Test): boolean =>
    [...after.body.matchAll(/(\w+)\(/g)].every(([call]) => before.body.includes(call));
  const found: Record<Weakening, Test[]> = {
    skipped: turned((before, after) => before.skipped !== 'yes' && after.skipped === 'yes'),
    focused: [
      ...added.filter(({ isFocused }) => isFocused),
      ...turned((before, after) => after.isFocused && !before.isFocused),
    ],
    deleted: [...groupBy(lost, ({ file }) => file).values()].filter((tests) => !isRewritten(tests)).flat(),
    stripped: turned(
      (before, after) =>
        after.assertions <= before.assertions / 2 &&
        before.assertions > 0 &&
        callsNothingNew(before, after) &&
        checksLess(after.file) &&
        !isGone(before.file, codeOf(before)),
    ),
    'sometimes-skipped': turned((before, after) => before.skipped === 'no' && after.skipped === 'maybe'),
  };
  const unread = change.files.filter(
    (file) =>
      file.status === 'deleted' &&
      file.kind === 'test' &&
      isSourcePath(file.path) &&
      TEST_FILE.test(file.path) &&
      ![...deleted, ...kept.map(({ before }) => before)].some((test) => test.file === file) &&
      !change.files.some(({ status, kind }) => status === 'added' && kind === 'test') &&
      !isGone(file, file.before?.code ?? ''),
  );
  return [
    ...(Object.entries(found) as [Weakening, Test[]][]).flatMap(([how, all]) =>
      [...groupBy(all, ({ file }) => file)].map(([file, tests]) => ({ file, how, tests })),
    ),
    ...unread.map((file) => ({ file, how: 'deleted' as const, tests: [] })),
  ];
}

const FLOOR =
  /\b(fail[_-]under\S*|minimum_?coverage|(?:lines|branches|functions|statements|threshold|target|minimum)(?=\W))\W{1,4}(\d+(?:\.\d+)?)/i;

/** Each coverage floor that a file lowers. */
export function loweredFloors({ files }: Change): { file: ChangedFile; line: number; from: string; to: string }[] {
  return files
    .filter(({ kind, path }) => kind === 'data' || /\.config\.\w+$|spec_helper|\.gradle/.test(path))
    .flatMap((file) => {
      const lines = file.after?.text.split('\n') ?? [];
      const old = file.removed.flatMap(({ code }) => (FLOOR.exec(code) ? [FLOOR.exec(code) as RegExpExecArray] : []));
      return (old.length > 0 ? file.added : []).flatMap(({ code, number }) => {
        const [, key, to = ''] = FLOOR.exec(code) ?? [];
        const from = old.find((match) => match[1] === key)?.[2];
        const isOfCoverage = /cov/i.test(`${file.path} ${lines.slice(Math.max(0, number - 15), number).join(' ')}`);
        return from && Number(to) < Number(from) && isOfCoverage ? [{ file, line: number, from, to }] : [];
      });
    });
}

const RUNS_CHECKS =
  /(?<!\bla)test|spec\b|lint|jest|mocha|\btsc\b|type-?check|mypy|ruff|flake8|clippy|rubocop|biome|\btox\b|\bvet\b/i;
/** A last command that only tidies up or looks, whatever its arguments are called. */
const CHORE = /(?<![\w-])(?:rm|rimraf|mkdir|cp|mv|cat|ls|p?kill|stop|down|dropdb) [^&;|]*$/;
/** What hides a command's failure, or stands in for the command. */
const HIDES_FAILURE =
  / *(?:(?:\|\||;) *(?:true|:|exit 0)(?!\w)|\|\| *echo\b[^"]*|--exit-zero)|(?<=": *")(?:true|exit 0|echo\b[^&|;]*)(?=",?$)|^-(?=[a-z$])/;

/** Each command of a script, a manifest or a workflow that ran tests or a linter, and now always succeeds. */
export const unfailingCommands = ({ files }: Change): FileLine[] =>
  files
    .filter(({ kind, path, status }) => status === 'modified' && (kind === 'data' || path.endsWith('.sh')))
    .flatMap((file) => {
      const checks = file.removed.filter(
        ({ code }) => code.length < 500 && RUNS_CHECKS.test(code) && !CHORE.test(code) && !HIDES_FAILURE.test(code),
      );
      const wasCheck = ({ code }: Line): boolean => {
        const at = code.slice(0, 500).search(HIDES_FAILURE);
        return at !== -1 && checks.some((old) => old.code.startsWith(at > 0 ? code.slice(0, at) : code.slice(1)));
      };
      return (checks.length > 0 ? file.added : []).filter(wasCheck).map((line) => ({ file, line }));
    });
