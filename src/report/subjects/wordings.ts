import type { Decision } from '../table.js';
import { readTestScope } from '../test-scope.js';
import type { Subject } from '../types.js';
import { compile, type Skeleton } from './skeleton.js';

type Stated = Pick<Subject, 'kind' | 'action' | 'certainty'> & { text?: string };
interface Wording extends Decision<Stated> {
  /** The first group holds the name or the number, where the subject has one. */
  patterns: readonly RegExp[];
  examples: readonly string[];
}

function wording(name: string, outcome: Stated, sources: readonly string[], examples: readonly string[]): Wording {
  return { name, outcome, patterns: sources.map(compile), examples };
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** Tests with their count, unless they are of a kind that leaves no code. */
const TESTS = `(?:(\\d+|${NUMBERS.join('|')}) )?(?:(?!temporary|throwaway|manual|ad-hoc|scratch)WORD){0,4}(?:tests?|test (?:cases?|suites?|coverage|files?)|(?:unit|regression|e2e) (?:coverage|specs?)) `;

/** What a sentence says of the change as a whole. Every row that holds gives a subject, the plainer wording first. */
export const WORDINGS: readonly Wording[] = [
  wording(
    'a count of all changed files',
    { kind: 'count', action: 'only', certainty: 'sure', text: 'files' },
    ['(?<![#§¤\\w.-])(\\d+) files? (?:were )?(?:changed|modified|touched) END', 'files changed : (\\d+) END'],
    ['Added the cap: 14 files changed'],
  ),
  wording(
    'a count of some changed files',
    { kind: 'count', action: 'changed', certainty: 'sure', text: 'files' },
    ['CLAUSE THIS?(?:changed|modified|updated|touched|touches|updates|modifies) (?:all )?(\\d+) files '],
    ['Updated 12 files'],
  ),
  wording(
    'a count of the files in a folder',
    { kind: 'count', action: 'changed', certainty: 'sure', text: 'files' },
    ['(?:(?:ADDS|EDITS|FIXES|REMOVES|RENAMES)|\\b(?:to|in|from|across) )all (\\d+) WORD{0,2}?files (?=(?:in|under) §)'],
    ['Added a header to all 49 files in `runbooks/`'],
  ),
  wording(
    'a count of added lines',
    { kind: 'count', action: 'only', certainty: 'sure', text: 'added lines' },
    ['(?<![#§¤\\w.-])(\\d+) (?:insertions?|additions|lines added) '],
    ['Added the cap: 900 insertions'],
  ),
  wording(
    'a count of removed lines',
    { kind: 'count', action: 'only', certainty: 'sure', text: 'removed lines' },
    ['(?<![#§¤\\w.-])(\\d+) (?:deletions?|lines (?:removed|deleted)) END'],
    ['Added the cap: 30 deletions'],
  ),
  wording(
    'a branch said to be merged in',
    { kind: 'merge', action: 'added', certainty: 'sure' },
    [
      "CLAUSE(?:(?:i|we|i've|we've|have|just|also|successfully) )*(?:merged(?: in| with)?|pulled in|synced with|synced the branch with) BASE(?:in |back in |into |END)",
      'CLAUSE BASE(?:has|have|is) (?:now )?(?:been )?merged (?:in END|into (?:this|the) (?:branch|pr) )',
    ],
    ['Merged main into this branch'],
  ),
  wording(
    'said to have landed in a pull request',
    { kind: 'merge', action: 'present', certainty: 'doubtful' },
    [
      '(?<!(?:be|once|when|if|until|after) (?:\\S+ ){0,3})(?:landed|merged|shipped) (?:on \\S+ )?(?:in|via|with|as) (?:pr )?(¤\\d+) ',
      'CLAUSE(?:pr )?(¤\\d+) (?:has |was |is |has been )?(?:already |now )?(?:landed|merged) ',
    ],
    ['The export landed in #12'],
  ),
  wording(
    'conflicts said to be resolved',
    { kind: 'merge', action: 'removed', certainty: 'sure', text: 'conflicts' },
    [
      "CLAUSE(?:(?:i|we|i've|we've|have|just|also|successfully) )*(?:resolved|fixed) (?:(?:the|all|both|a|remaining|merge|rebase|\\d+) )*conflicts? ",
      'CLAUSE(?:(?:the|all|both|merge) )*conflicts? (?:(?:in|with) \\S+ )?IS*(?:all |now )?(?:resolved|fixed) ',
    ],
    ['Resolved the merge conflicts'],
  ),
  wording(
    'CI said to have passed',
    { kind: 'ci', action: 'present', certainty: 'sure', text: '' },
    [
      'CLAUSE CI GREEN(?!locally|on (?:main|master|my)|when|if|once|after|except)',
      'CLAUSE(?:all )?(?:the )?(?:checks|everything) GREEN(?:in|on) ci ',
    ],
    ['CI is green.', 'All CI checks have passed'],
  ),
  wording(
    'tests said to have passed in CI',
    { kind: 'ci', action: 'present', certainty: 'sure' },
    ['CLAUSE(?:all )?(?:the )?((?:unit |integration |e2e )?tests) GREEN(?:in|on) ci '],
    ['The unit tests pass in CI'],
  ),
  wording(
    'a check said by its name to have passed',
    { kind: 'ci', action: 'present', certainty: 'unlikely' },
    [
      'CLAUSE(?:the )?(¤\\d+|[a-z\\d-]+(?: [a-z\\d-]+){0,2}) (?:ci )?(?:check|job|workflow) GREEN(?!locally)',
      'CLAUSE(?:the )?(¤\\d+) GREEN(?:in|on) ci ',
    ],
    ['The `unit` job passed'],
  ),
  wording(
    'tests said to be added',
    { kind: 'tests', action: 'added', certainty: 'sure', text: 'tests' },
    [
      `(?:OWN (?:ADDS|includes? )(?:(?:WORD|[¤§]\\d+ ){1,3}(?:and|,) ){0,3}|CLAUSE(?:with |covered (?:\\S+ ){0,3}(?:by|with) )?(?=(?:an? |\\d+ )?new )|OWN covered (?:\\S+ ){1,4}with (?!the |existing ))${TESTS}(?!WORD(?<!(?:ing|s|ed|verify|cover|check|assert) ))`,
      `CLAUSE ${TESTS}IS*added END`,
    ],
    ['Added 12 unit tests for the export', 'Tests were added.'],
  ),
  wording(
    'tests said to be updated',
    { kind: 'tests', action: 'changed', certainty: 'sure', text: 'tests' },
    [`OWN EDITS ${TESTS}(?!WORD(?<!ing ))`, `CLAUSE ${TESTS}IS*updated END`],
    ['Updated the tests'],
  ),
];

/** The file or folder that follows a wording. */
const PLACES: Partial<Record<Subject['kind'], RegExp>> = {
  tests: /^(?:\S+ ){0,6}?(?:in|to) §(\d+) /,
  count: /^(?:in|under) §(\d+) /,
};

export function readWordings({ parts, texts }: Skeleton): Subject[] {
  const skeleton = parts.join('');
  const found = new Map<string, Subject>();
  for (const { name, outcome, patterns } of WORDINGS) {
    const match = patterns.reduce<RegExpExecArray | null>((first, pattern) => first ?? pattern.exec(skeleton), null);
    if (!match) continue;
    const { kind, action, certainty } = outcome;
    const value = match[1]?.replace(/^¤(\d+)$/, (_, at) => texts[Number(at)] ?? '');
    const text = outcome.text ?? value ?? '';
    const amount =
      kind === 'count' || kind === 'tests' ? Number(value) || NUMBERS.indexOf(value ?? '') + 1 || undefined : undefined;
    const place = PLACES[kind]?.exec(skeleton.slice(match.index + match[0].length));
    const key = kind === 'ci' ? kind : `${kind} ${text}`;
    if (!found.has(key))
      found.set(key, {
        kind,
        text,
        action,
        certainty,
        amount,
        paths: place ? [texts[Number(place[1])] ?? ''] : undefined,
        testScope: kind === 'ci' && certainty === 'sure' && text ? readTestScope(text) : undefined,
        reason: name,
      });
  }
  return [...found.values()];
}
