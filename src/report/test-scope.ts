import { unique } from '../collections.js';
import { isSourcePath, isTestPath } from '../text/file-kinds.js';
import type { Block } from './outline/blocks.js';
import { runsTests } from './test-output.js';
import type { TestScope } from './types.js';

/** What a job does, by the words of its name or of a claim. */
const KINDS = {
  tests: /test(?!imon)|\bspecs?\b|rspec|jest|e2e|\bunit\b|integration|playwright|cypress|\btox\b|\bsuites?\b/i,
  lint: /lint|format|fmt|style|clippy|ruff|prettier|biome|rubocop|pre-commit/i,
  types: /type-?check|\btypes\b|\btsc\b|mypy|pyright/i,
  build: /build|compil/i,
  other:
    /\bdocs?\b|deploy|preview|release|publish|label|title|licen[cs]e|\b(?:cla|dco)\b|secur|audit|codeql|scan|sonar|cov|size|bench|changelog|spell|link|review|vercel|netlify/i,
};
const SUITES = { unit: /\bunit(?!test\b)/i, integration: /integration/i, e2e: /e2e|end.to.end|playwright|cypress/i };

const named = <Key extends string>(table: Record<Key, RegExp>, text: string): Key[] =>
  (Object.keys(table) as Key[]).filter((key) => table[key].test(text));
export const kindsIn = (text: string): (keyof typeof KINDS)[] => named(KINDS, text);
export const suitesIn = (text: string): (keyof typeof SUITES)[] => named(SUITES, text);

/** The word in "the parser tests", unless it leaves them whole. */
const QUALIFIER =
  /(?<![\w'’-])(?!(?:all|the|and|existing|full|whole|entire|complete|automated|local|total|of|ran|run|that|with|so|but|now|passing|passed|unit|integration|e2e|end-to-end) )([a-z][\w-]+)`? (?:(?:unit|integration|e2e) )?(?:tests|specs|test suite|(?<!test )suite)\b|\btests (?:in|for|under) (?:the )?`?(?!ci\b)([\w-]+)/gi;
const TEST_NAME = /(?<![\w/.-])(?:test_\w+|Test[A-Z]\w+)(?![\w/*{…-]|\.[\w.])/g;
const FILE = /(?<![^\s`("'])(?:\.\/)?(\w[\w./-]*\.\w+)(?![\w/*-])/g;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py$|Tests?\.\w+$/;
/** An argument that picks some tests: a filter, a package, or a path other than the tests' own folder. */
const PICKS =
  / (?:-[ktp]|-run|--(?:filter|grep|tests?|package|lib)|-Dtest)[= ]|::| (?!-)\S*[\w.]\/\w| (?:test|vitest run|jest|--) (?!tests?\b)\w/;
const ONE_TEST = /\btest (?:now |still )?pass|\b(?:test_|Test[A-Z])\w*\*/;
/** A number that stands with its result, unlike those in "added 3 tests" and "Node 20 tests pass". */
const COUNT =
  /(?<![\w.#/+-]|\b(?!All|The|Ran)[A-Z]\w+ )(?:\d+\/)?(\d+(?:,\d{3})*) (?:(?:[\w-]+ ){0,2}?(?:tests?|specs?|examples),? (?:(?:are|all|now|still|continue to) )*)?(?:pass|green)|\((\d+) tests\b/g;

/** Which checks a text speaks of, by the kinds, files, tests and commands that it names. */
export function readTestScope(text: string): TestScope {
  const codes = [...text.matchAll(/`([^`]+)`/g)].flatMap(([, code = '']) => code.split('&&'));
  const commands = codes.map((code) => code.trim().split(/\s+/)).filter(runsTests);
  const paths = [...text.matchAll(FILE)].flatMap(([, path = '']) =>
    isSourcePath(path) && isTestPath(path) ? path : [],
  );
  const tests = unique(text.match(TEST_NAME) ?? []);
  const words = text.replace(/`[^`]*`/g, (code) => (code.includes(' ') ? ';' : code));
  const parts = unique([...words.matchAll(QUALIFIER)].map((found) => found.slice(1).join('').toLowerCase()));
  // `format.test.ts` is a test, whatever else its name says.
  const kinds = kindsIn(paths.reduce((rest, path) => rest.replace(path, 'test'), text)).filter(
    (kind) => kind !== 'other',
  );
  const suites = suitesIn(text);
  const isFiltered =
    paths.length + tests.length > 0 ||
    ONE_TEST.test(text) ||
    commands.some((each) => PICKS.test(each.join(' '))) ||
    // Some other command, of which nothing is known.
    (kinds.length === 0 && codes.length > commands.length);
  return {
    kinds,
    suites,
    parts,
    files: unique(paths.filter((path) => TEST_FILE.test(path))),
    tests,
    commands,
    isFiltered,
    isWhole: !isFiltered && suites.length + parts.length === 0,
  };
}

/** The number in "all 14 tests pass" or "14 passed". Several different ones give none. */
export function readTestCount(text: string): number | undefined {
  const [count, other] = unique(
    [...text.matchAll(COUNT)].map((found) => Number(found.slice(1).join('').replaceAll(',', ''))),
  );
  return other === undefined ? count : undefined;
}

/** The numbers of a row under the columns "Passed" and "Failed". */
export function readResultRow({ cells = [], header = [] }: Block): { passed: number; failed: number } | undefined {
  const under = (title: RegExp): number =>
    Number(
      /^\W*(\d[\d,]*)\W*$/.exec(cells[header.findIndex((each) => title.test(each))] ?? '')?.[1]?.replaceAll(',', ''),
    );
  const [passed, failed] = [under(/^\W*pass(?:ed|ing)?$/i), under(/^\W*fail(?:ed|ing|ures)?$/i)];
  return passed + failed > 0 ? { passed, failed } : undefined;
}
