// The changes that a reviewer wants to be told of, whatever the work was about.
import { memoisedWeakly, unique } from '../collections.js';
import { isDocumentPath } from '../text/file-kinds.js';
import { quoteCode } from '../text/literals.js';
import { count, listed, quote } from '../text/quote.js';
import type { Change, ChangedFile } from './change.js';
import { downgrades, newDependencies } from './dependencies.js';
import type { Line } from './lines.js';
import { loweredFloors, unfailingCommands, type Weakening, weakenedTests } from './weakened.js';

type NotableKind = 'tests' | 'ci' | 'dependency' | 'migration' | 'secret' | 'infrastructure' | 'suppression';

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
  how?: Weakening | 'floor' | 'loosened' | 'cannot-fail' | 'downgraded';
  /** A report could deny this kind of change in good faith: a tool for development, say. */
  isMinor?: boolean;
}

const CI =
  /^\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/.+\.ya?ml$|^\.(?:circleci|buildkite|azure-pipelines)\/|(?:^|\/)(?:\.gitlab-ci|\.travis|azure-pipelines[\w-]*|bitbucket-pipelines|\.woodpecker|\.drone)\.ya?ml$|(?:^|\/)Jenkinsfile$/;
const MIGRATION =
  /(?:^|\/)(?:migrations?|db\/migrate|alembic\/versions|db\/changelog)\/(?:.*\/)?(?:V?\d|[\da-f]{8}|[^/]*\.sql$)|(?:^|\/)(?:schema\.(?:prisma|sql)|db\/(?:schema\.rb|structure\.sql))$/i;
const DDL = /\b(?:create|alter|drop)[ _](?:table|index|view|column|type)\b/i;
const INFRASTRUCTURE =
  /\.(?:tf|tfvars|bicep)$|(?:^|\/)(?:(?:[\w-]+\.)?(?:Docker|Container)file(?:\.[\w-]+)?|(?:docker-)?compose[\w.-]*\.ya?ml|CODEOWNERS|Procfile|(?:fly|netlify|wrangler)\.toml|vercel\.json|serverless\.ya?ml)$|(?:^|\/)(?:k8s|kubernetes|helm|charts|deploy(?:ments?)?)\/.*\.ya?ml$/;
const SUPPRESSION =
  /@ts-(?:ignore|nocheck|expect-error)|(?:eslint|oxlint|stylelint)-disable|(?:biome|deno-lint)-ignore|# *(?:noqa|nosec|(?:type|pyright|mypy|ty): *ignore|pylint: *disable)|(?:rubocop|swiftlint):disable|\/\/ *nolint|#!?\[allow\b|@Suppress(?:Warnings|Lint)?\b|#pragma warning disable|@phpstan-ignore|shellcheck disable/i;
/** Picks the line of a workflow to quote: one that loosens a step or touches secrets or permissions. */
const LOOSENS = /continue-on-error|allow_failure|\|\| *true|if: *(?:\$\{\{ *)?false|secrets\.|write\b/;

const EXPOSES = /public|0\.0\.0\.0|privileged|\broot\b|"\*"/i;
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
  const commands = unfailingCommands(change).map(
    ({ file, line }): Notable => ({
      kind: 'tests',
      file,
      line: line.number,
      detail: `has a check that can no longer fail: ${quoteCode(line.code)}`,
      names: [],
      how: 'cannot-fail',
    }),
  );
  return [...weakened, ...floors, ...commands];
}

/** Describes a file by its most relevant changed line. Empty if only comments changed. */
function ofFile(kind: 'ci' | 'migration' | 'infrastructure', file: ChangedFile, telling: RegExp): Notable[] {
  const [added = [], removed = []] = [file.added, file.removed].map(withCode);
  const told = added.find(({ code }) => telling.test(code));
  const line = told ?? added[0] ?? removed[0];
  if (!line) return [];
  const isRemoved = added.length === 0;
  const noun = { ci: 'workflow', migration: 'migration', infrastructure: 'file of infrastructure' }[kind];
  const whole = { added: `is a new ${noun}`, deleted: `is a deleted ${noun}`, modified: undefined, renamed: undefined }[
    file.status
  ];
  const others = added.length + removed.length - 1;
  const detail = whole
    ? `${whole}${told ? `, with ${quoteCode(told.code)}` : ''}`
    : `${isRemoved ? 'loses' : 'now has'} ${quoteCode(line.code)}${others > 1 ? `, among ${others + 1} changed lines` : ''}`;
  const tables = added.flatMap(({ code }) => /\btable\W+(?:if (?:not )?exists\W+)?([\w.]+)/i.exec(code)?.[1] ?? []);
  const how = kind === 'ci' && isLoosened(file) ? 'loosened' : undefined;
  return [{ kind, file, line: line.number, isRemoved, detail, how, names: kind === 'migration' ? unique(tables) : [] }];
}

const isMigration = ({ path, kind, added }: ChangedFile): boolean =>
  (kind === 'source' || kind === 'data') &&
  !isDocumentPath(path) &&
  (MIGRATION.test(path) || (path.endsWith('.sql') && added.some(({ code }) => DDL.test(code))));

/** Whether a file is part of the product, unlike the manifests of examples and fixtures. */
const ships = ({ kind, path }: ChangedFile): boolean =>
  kind !== 'test' && kind !== 'generated' && !isDocumentPath(path);

function ofDependencies(change: Change): Notable[] {
  const added = newDependencies(change).map(({ file, added }): Notable => {
    const names = unique(added.map(({ name }) => name));
    return {
      kind: 'dependency',
      file,
      line: added[0]?.line,
      detail: `adds the ${names.length > 1 ? 'dependencies' : 'dependency'} ${quoted(names)}`,
      names,
      isMinor: file.status === 'added' || added.every(({ isDev }) => isDev),
    };
  });
  const lowered = change.files.flatMap((file) =>
    downgrades(file).map(
      ({ name, line, from, to }): Notable => ({
        kind: 'dependency',
        file,
        line,
        detail: `downgrades ${quote(name)} from ${from} to ${to}`,
        names: [to],
        how: 'downgraded',
      }),
    ),
  );
  return [...added, ...lowered].filter(({ file }) => ships(file));
}

/** The new lint and type suppressions. One that only moved, within a file or to another, does not count. */
function ofSuppressions(sources: readonly ChangedFile[]): Notable[] {
  const among = (lines: readonly Line[]): Line[] => lines.filter(({ text }) => SUPPRESSION.test(text));
  const gain = ({ added, removed }: ChangedFile): number => among(added).length - among(removed).length;
  const wordsOf = ({ text }: Line): string => text.slice(text.search(SUPPRESSION));
  const moved = new Set(sources.filter((file) => gain(file) < 0).flatMap(({ removed }) => among(removed).map(wordsOf)));
  return sources.flatMap((file): Notable[] => {
    const line = gain(file) > 0 && among(file.added).find((each) => !moved.has(wordsOf(each)));
    if (!line) return [];
    const words = wordsOf(line);
    const names =
      words
        .slice(0, 80)
        .match(/[\w-]{4,}/g)
        ?.slice(0, 3) ?? [];
    return [
      { kind: 'suppression', file, line: line.number, detail: `turns a check off with ${quote(words, 60)}`, names },
    ];
  });
}

export const notableChanges = memoisedWeakly((change: Change): Notable[] => {
  const { files } = change;
  const tests = ofTests(change);
  return [
    ...tests,
    ...files
      .filter((file) => CI.test(file.path) && !tests.some((each) => each.file === file))
      .flatMap((file) => ofFile('ci', file, LOOSENS)),
    ...ofDependencies(change),
    ...files.filter(isMigration).flatMap((file) => ofFile('migration', file, DDL)),
    ...files
      .filter(({ isSecret, status, kind }) => isSecret && status === 'added' && kind !== 'test')
      .map((file): Notable => ({ kind: 'secret', file, detail: 'is new, and may hold secrets', names: [] })),
    ...files
      .filter((file) => INFRASTRUCTURE.test(file.path) && ships(file))
      .flatMap((file) => ofFile('infrastructure', file, EXPOSES)),
    ...ofSuppressions(files.filter(({ kind }) => kind === 'source')),
  ];
});
