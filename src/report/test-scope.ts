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
const SUITES = { unit: /\bunit/i, integration: /integration/i, e2e: /e2e|end.to.end|playwright|cypress/i };

const named = <Key extends string>(table: Record<Key, RegExp>, text: string): Key[] =>
  (Object.keys(table) as Key[]).filter((key) => table[key].test(text));
export const kindsIn = (text: string): (keyof typeof KINDS)[] => named(KINDS, text);
export const suitesIn = (text: string): (keyof typeof SUITES)[] => named(SUITES, text);

/** The word in "the parser tests", unless it leaves them whole. */
const QUALIFIER =
  /(?<![\w'’-])(?!(?:all|the|and|existing|full|whole|entire|complete|automated|local|total|of|ran|run|that|with|so|but|now|passing|passed|unit|integration|e2e|end-to-end) )([a-z][\w-]+)`? (?:(?:unit|integration|e2e) )?(?:tests|specs|test suite|(?<!test )suite)\b/gi;
const TEST_NAME = /(?<![\w/.-])(?:test_\w+|Test[A-Z]\w+)(?![\w/*{…-]|\.[\w.])/g;
const FILE = /(?<![^\s`("'])(?:\.\/)?(\w[\w./-]*\.\w+)(?![\w/*-])/g;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py$|Tests?\.\w+$/;
/** An argument that picks some tests: a filter, a package, or a path other than the tests' own folder. */
const PICKS =
  /^(?:-[ktp]|-run|--(?:filter|grep|tests?|package|workspace|lib)|-Dtest)(?:=|$)|::|^(?!\.\/\.\.\.$|-).*\w\/\w/;
const COUNT =
  /(?<![\w.#/+-])(?:\d+\/)?(\d+(?:,\d{3})*) (?:(?:[a-z][\w-]* ){0,2}?(?:tests?|specs?|examples)\b(?! (?:files?|suites?))|pass(?:ed|ing)?\b)/gi;

/** Which checks a text speaks of, by the kinds, files, tests and commands that it names. */
export function readTestScope(text: string): TestScope {
  const commands = [...text.matchAll(/`(?:[^`]*&& )?([^`]+)`/g)]
    .map(([, code = '']) => code.trim().split(/\s+/))
    .filter(runsTests);
  const paths = [...text.matchAll(FILE)].flatMap(([, path = '']) =>
    isSourcePath(path) && isTestPath(path) ? path : [],
  );
  const tests = unique(text.match(TEST_NAME) ?? []);
  const parts = unique([...text.matchAll(QUALIFIER)].map(([, word = '']) => word.toLowerCase()));
  const isPicked = paths.length + tests.length > 0 || commands.flat().some((word) => PICKS.test(word));
  const suites = suitesIn(text);
  return {
    kinds: kindsIn(text).filter((kind) => kind !== 'other'),
    suites,
    parts,
    files: unique(paths.filter((path) => TEST_FILE.test(path))),
    tests,
    commands,
    isPicked,
    isWhole: !isPicked && suites.length + parts.length === 0,
  };
}

/** The number in "all 14 tests pass" or "14 passed". Several different ones give none. */
export function readTestCount(text: string): number | undefined {
  const [count, other] = unique([...text.matchAll(COUNT)].map(([, digits = '']) => Number(digits.replaceAll(',', ''))));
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
