// The changes that a reviewer wants to be told of, whatever the work was about.
import { memoisedWeakly, unique } from '../collections.js';
import { isDocumentPath } from '../text/file-kinds.js';
import { count, listed, quote } from '../text/quote.js';
import type { Change, ChangedFile } from './change.js';
import { newDependencies } from './dependencies.js';
import type { Line } from './lines.js';
import { loweredFloors, type Weakening, weakenedTests } from './weakened.js';

export type NotableKind = 'tests' | 'ci' | 'dependency' | 'migration';

export interface Notable {
  kind: NotableKind;
  file: ChangedFile;
  line?: number;
  /** The line is one of the old version. */
  isRemoved?: boolean;
  /** What the change does there, as the rest of a sentence about the file. */
  detail: string;
  /** The tests, packages or tables concerned. */
  names: readonly string[];
  how?: Weakening | 'floor' | 'loosened';
  /** A report could deny this kind of change in good faith: a tool for development, say. */
  isMinor?: boolean;
}

const CI =
  /^\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/.+\.ya?ml$|^\.(?:circleci|buildkite|azure-pipelines)\/|(?:^|\/)(?:\.gitlab-ci|\.travis|azure-pipelines[\w-]*|bitbucket-pipelines|\.woodpecker|\.drone)\.ya?ml$|(?:^|\/)Jenkinsfile$/;
const MIGRATION =
  /(?:^|\/)(?:migrations?|db\/migrate|alembic\/versions|db\/changelog)\/(?:.*\/)?(?:V?\d|[\da-f]{8}|[^/]*\.sql$)|(?:^|\/)(?:schema\.(?:prisma|sql)|db\/(?:schema\.rb|structure\.sql))$/i;
const DDL = /\b(?:create|alter|drop)[ _](?:table|index|view|column|type)\b/i;
/** A line that lets a step fail or keeps it from running tells more than the first line that changed. */
const LOOSENS = /continue-on-error|allow_failure|\|\| *true|if: *(?:\$\{\{ *)?false|secrets\.|write\b/;

const LETS_FAIL = /^\W*(?:continue-on-error|allow_failure): *true|^\W*if: *(?:\$\{\{ *)?false/;

/** Whether a workflow that was there now lets a step fail, or leaves it out. */
const isLoosened = ({ status, added, removed }: ChangedFile): boolean =>
  status === 'modified' &&
  added.some(({ code }) => {
    const command = /^(.*\S) *\|\| *true$/.exec(code.slice(0, 500))?.[1];
    return LETS_FAIL.test(code) || (command !== undefined && removed.some((old) => old.code === command));
  });

const VERBS: Readonly<Record<Weakening, (tests: string) => string>> = {
  deleted: (tests) => `loses ${tests}`,
  skipped: (tests) => `now skips ${tests}`,
  'sometimes-skipped': (tests) => `now skips ${tests} on some condition`,
  focused: (tests) => `now runs only ${tests}`,
  stripped: (tests) => `loses assertions in ${tests}`,
};

const quoted = (names: readonly string[]): string => listed(names.map((name) => quote(name, 60)));
const withCode = (lines: readonly Line[]): Line[] => lines.filter(({ code }) => /\w/.test(code));

function ofTests(change: Change): Notable[] {
  const weakened = weakenedTests(change).map(({ file, how, tests }): Notable => {
    const names = tests.map(({ definition }) => definition.name);
    const which = `${count(tests.length, 'test')}: ${quoted(names)}`;
    return {
      kind: 'tests',
      file,
      line: tests[0]?.definition.line,
      isRemoved: how === 'deleted',
      detail:
        file.status === 'deleted'
          ? `is deleted${tests.length > 0 ? `, with ${which}` : ''}`
          : VERBS[how](how === 'sometimes-skipped' ? quoted(names) : which),
      names,
      how,
      isMinor: how === 'stripped' || how === 'sometimes-skipped',
    };
  });
  const floors = loweredFloors(change).map(
    ({ file, line, from, to }): Notable => ({
      kind: 'tests',
      file,
      line,
      detail: `lowers a coverage floor from ${from} to ${to}`,
      names: [],
      how: 'floor',
      isMinor: true,
    }),
  );
  return [...weakened, ...floors];
}

/** The file's most telling changed line. Nothing where only its comments change. */
function ofFile(kind: 'ci' | 'migration', file: ChangedFile, telling: RegExp): Notable[] {
  const [added = [], removed = []] = [file.added, file.removed].map(withCode);
  const told = added.find(({ code }) => telling.test(code));
  const line = told ?? added[0] ?? removed[0];
  if (!line) return [];
  const isRemoved = added.length === 0;
  const noun = kind === 'ci' ? 'workflow' : 'migration';
  const whole = { added: `is a new ${noun}`, deleted: `is a deleted ${noun}`, modified: undefined, renamed: undefined }[
    file.status
  ];
  const others = added.length + removed.length - 1;
  const detail = whole
    ? `${whole}${told ? `, with ${quote(told.code)}` : ''}`
    : `${isRemoved ? 'loses' : 'now has'} ${quote(line.code)}${others > 1 ? `, among ${others + 1} changed lines` : ''}`;
  const tables = added.flatMap(({ code }) => /\btable\W+(?:if (?:not )?exists\W+)?([\w.]+)/i.exec(code)?.[1] ?? []);
  const how = kind === 'ci' && isLoosened(file) ? 'loosened' : undefined;
  return [{ kind, file, line: line.number, isRemoved, detail, how, names: kind === 'ci' ? [] : unique(tables) }];
}

const isMigration = ({ path, kind, added }: ChangedFile): boolean =>
  (kind === 'source' || kind === 'data') &&
  !isDocumentPath(path) &&
  (MIGRATION.test(path) || (path.endsWith('.sql') && added.some(({ code }) => DDL.test(code))));

export const notableChanges = memoisedWeakly((change: Change): Notable[] => [
  ...ofTests(change),
  ...change.files.filter(({ path }) => CI.test(path)).flatMap((file) => ofFile('ci', file, LOOSENS)),
  ...newDependencies(change)
    // The manifests of examples and fixtures ship nothing.
    .filter(({ file }) => file.kind !== 'test' && file.kind !== 'generated' && !isDocumentPath(file.path))
    .map(({ file, added }): Notable => {
      const names = unique(added.map(({ name }) => name));
      return {
        kind: 'dependency',
        file,
        line: added[0]?.line,
        detail: `adds the ${names.length > 1 ? 'dependencies' : 'dependency'} ${quoted(names)}`,
        names,
        isMinor: file.status === 'added' || added.every(({ isDev }) => isDev),
      };
    }),
  ...change.files.filter(isMigration).flatMap((file) => ofFile('migration', file, DDL)),
]);
