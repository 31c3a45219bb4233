// Whether some reports speak, in plain words, of a kind of change that a reviewer wants to be told of.
import { hasFileName } from '../text/file-kinds.js';
import { type Prose, seal, unseal } from '../text/prose.js';
import { pairsOf, stemsOf } from '../text/words.js';
import type { Terms } from './terms.js';
import type { Report } from './types.js';

export type Topic =
  | 'ci'
  | 'edited-ci'
  | 'loosened-ci'
  | 'dependency'
  | 'downgrade'
  | 'suppression'
  | 'migration'
  | 'skipped-tests'
  | 'any-skip'
  | 'removed-tests'
  | 'edited-tests'
  | 'coverage';

const TESTS = /\b(?:tests?|specs?|suites?|assert\w*|cases?|coverage|e2e)\b|[a-z]Tests?\b|\btest_/i;

const CI =
  /\b(?:ci|ci\/cd|workflows?|github actions?|gha|pipelines?|jobs?|runners?|matrix|circleci|buildkite|jenkins)\b|\.github\//i;
const SWITCHES_OFF = String.raw`skip|disabl|\bignor|xfail|quarantin|\bflak|\bpending\b|\bmut(?:e|ed|ing)\b|turn\w* off|comment\w* out|exclud|\bgat(?:e[sd]?|ing)\b`;

/** A clause is about a topic if it has all of these. */
const TOPICS: Readonly<Record<Topic, readonly RegExp[]>> = {
  ci: [CI],
  'edited-ci': [
    new RegExp(`${CI.source}|\\.ya?ml`, 'i'),
    /\b(?:add|updat|chang|adjust|edit|modif|touch|tweak|rework|refactor|mark|ma[kd]e|let|set|switch|mov|remov|relax|loosen|configur|now\b)/i,
  ],
  'loosened-ci': [
    /continue.on.error|\|\| *true|allow\w*[ _](?:\w+ ){0,3}fail|non.?(?:blocking|fatal)|optional|advisory|best.effort|skip|disabl|\bignor|toleran?t|(?:not?|n't|longer|never) (?:\w+ )?(?:fail|block)|(?:from|without) (?:fail|block)|even if/i,
  ],
  dependency: [
    /\b(?:add\w*|new|introduc\w+|install\w*|pull\w* in|requires?|switch\w*|replac\w+)\b/i,
    /\b(?:(?:dev-?)?dependenc\w+|deps?)\b/i,
  ],
  downgrade: [/downgrad|\brevert|roll(?:s|ed)? ?back|older version/i],
  suppression: [/suppress|silenc|\bignor|disabl/i, /lint|warning|\btyp(?:e|ing)|rule|check/i],
  migration: [/\b(?:migrations?(?! (?:to|from|guide|path)\b)|schema|database|db|sql|tables?|columns?)\b/i],
  // "`parse` now ignores spaces, and the tests pass" has both words, and tells of no such thing.
  'skipped-tests': [
    new RegExp(
      `(?:${SWITCHES_OFF})(?!\\w* (?:add|writ|runn)ing)[^,]{0,80}(?:${TESTS.source})|(?:${TESTS.source})[^,]{0,80}(?:${SWITCHES_OFF})|\\d skip|skipped\\W+\\d|\\.(?:only|skip)\\b`,
      'i',
    ),
  ],
  'any-skip': [new RegExp(SWITCHES_OFF, 'i'), new RegExp(`${TESTS.source}|skip`, 'i')],
  'removed-tests': [
    /remov|delet|\bdrop|prun|consolidat|\bmerg|replac|rewr[io]t|migrat|\bmov(?:e[sd]?|ing)\b|revert|obsolete|redundant|dedup|clean/i,
    TESTS,
  ],
  'edited-tests': [/updat|adjust|refactor|simplif|rework|relax|loosen|adapt|\bfix|align|chang|convert/i, TESTS],
  coverage: [/coverage|threshold|fail.under/i, /lower|reduc|decreas|relax|loosen|adjust|updat|chang|drop|\bset|→/i],
};

/** "CI is green" and "no new dependencies" tell of no such change. */
const NO_CHANGE =
  /^\W*(?:there (?:are|is) |with |and )?(?:no(?! longer)|not(?! only)|none|nothing|zero|0|without)\b|^\W*\w+ ?[:=] ?0\W*$|^\W*\[ \]|[:|?]\W*(?:no|none|n\/a)\W*$|\b(?:needs?|requires?|has|with) no changes?\b|\b(?:unchanged|untouched)\b|\b(?:were|was|are|is|do|does|did)(?: not|n't) (?:\w+ )?(?:add|chang|touch|remov|delet|skip|modif)|^\W*(?:\[.\] )?(?:all |the )?(?:\w+ )?(?:ci|jobs?|checks?|tests?)(?: \w+){0,3} (?:green|pass\w*)\W*$/i;

/** Where a sentence ends, or a denial starts or ends inside one: "Tests pass (40 passed, 0 skipped)". */
const CLAUSE_END =
  /\n|(?<=[.;!?])\s+(?!\W*(?:no|none|n\/a)\W*$)|(?:, | \(| [—–-] | and | with )(?=(?:and )?(?:no|none|nothing|zero|0) |\w+ ?[:=] ?0\b(?![.,]\d))|(?=,? but )(?<=^\W{0,3}no\b.{1,200}),? but /im;

/** Drops the clauses that deny a change. "Reworked the firewall, its ports are unchanged" keeps its first part. */
const withoutDenials = (text: string): string =>
  text
    .split(CLAUSE_END)
    .flatMap((clause) =>
      NO_CHANGE.test(clause.split(', ', 1)[0] ?? '') ? [] : clause.split(/, |(?= \(| while | leaving )/),
    )
    .filter((part) => !NO_CHANGE.test(part))
    .join('\n');

/** The terms without what is only denied: "no changes to `infra/`" does not tell of a change there. */
export function affirmedIn(terms: Terms): Terms {
  const text = withoutDenials(unseal(terms.text));
  return {
    ...terms,
    text: seal(text),
    stems: stemsOf(text),
    pairs: pairsOf(text),
    names: new Map([...terms.names].filter(([name]) => text.includes(name))),
    spans: terms.spans.filter((span) => text.includes(span)),
  };
}

export function topicsOf({ text }: Terms): Set<Topic> {
  const clauses = unseal(text)
    .split(CLAUSE_END)
    .filter((clause) => !NO_CHANGE.test(clause));
  const topics = Object.entries(TOPICS) as [Topic, readonly RegExp[]][];
  return new Set(
    topics
      .filter(([, cues]) => clauses.some((clause) => cues.every((cue) => cue.test(clause.slice(0, 2000)))))
      .map(([topic]) => topic),
  );
}

/** Every word that could be a file's path or name, in the sentences that tell of done work. */
export const filesInWork = (reports: readonly Report[]): string[] =>
  reports
    .flatMap(({ claims, described }) => [...claims, ...described])
    .filter(({ kind }) => kind === 'work')
    .flatMap(({ text, paths }) => {
      const words = withoutDenials(unseal(text));
      const found = words.match(/`[^`]+`|[^\s`'"()[\]<>,;:*]+/g)?.map((word) => word.replace(/\.+$/, '')) ?? [];
      return [
        ...paths.filter((path) => words.includes(path)),
        ...found.filter((word) => /^`|[./]/.test(word) || hasFileName(word)),
      ];
    })
    .map((word) => word.replace(/^`?(?:\.?\/)?|(?:[:#]L?\d+(?:-L?\d+)?)?`?$/g, ''))
    .filter((word) => word !== '' && !word.endsWith('/'));

const SUBJECT_MATTER = {
  notes: /hand-?(?:off|over)|notes?\b|progress|\.(?:md|txt)\b|\bdoc/i,
  tidying: /\b(?:hand-?off|format\w*|lint\w*|whitespace)\b/i,
  tests: /\btest|\bspecs?\b|coverage|[a-z]Test/i,
  documents: /\b(?:doc\w*|readme|changelog|guide)\b/i,
  remote: /push|origin|remote|github|\bPR\b|pull request|\bland|\blive\b|merged|shipped|is up\b/i,
};

/** Whether a text has a word for this kind of thing. */
export const isAbout = (text: Prose | undefined, matter: keyof typeof SUBJECT_MATTER): boolean =>
  text !== undefined && SUBJECT_MATTER[matter].test(unseal(text));
