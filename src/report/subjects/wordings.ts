import type { Row } from '../table.js';
import type { Subject } from '../types.js';

/**
 * A sentence in lower case with a space around every word and mark. Each path is `§` and its number, each hash `#`, and
 * any other code `¤` and its number.
 */
export type Skeleton = string;

type Stated = Pick<Subject, 'kind' | 'action' | 'certainty'> & { text?: string };
export interface Wording extends Row<Skeleton, Stated> {
  /** The first group holds the name or the number, where the subject has one. */
  patterns: readonly RegExp[];
}

/** A word in capitals stands for one of these, with the space after it. */
const PARTS: Readonly<Record<string, string>> = {
  CLAUSE: '(?:^|(?<=[;:.,(|—–-] |\\b(?:and|but) ))',
  END: '(?:(?:in|by|for|with) (?:this|the) (?:pr|pull request|change|commit|branch) |here |at all |in # )?(?=$|[;:.,()!|—–-] |(?:because|since|so|as|and|that|which|to keep|to avoid|on purpose|with no) )',
  THIS: '(?:(?:this|the|my|all|all the|these) (?:pr|pull request|changes?|commit|patch|branch|diff|update|fix|edits?) |this |changes? |i |we )',
  IS: '(?:(?:is|are|was|were|remains?|stays?|has|have|been|left|kept|still|[:(|—–-]|[a-z]+ly) )',
  CI: '(?:(?:all |the |all the )?(?:ci|ci/cd|github actions|(?:status|pr|required|github) checks) (?:(?:checks?|jobs?|runs?|builds?|pipeline|workflows?|tests) )?)',
  GREEN:
    '(?:(?:is|are|was|were|has|have|went|came back|now|all|fully|back to|:) ){0,4}(?:green|pass(?:es|ed|ing)?|succeeded|successful) ',
  BASE: '(?:the )?(?:latest |current |newest )?(?:changes from |commits from )?(?:the )?(¤\\d+|[a-z-]+) (?:branch )?',
};
const compile = (source: string): RegExp =>
  new RegExp(source.replace(/\b([A-Z]{2,})\b ?/g, (_, part) => PARTS[part] ?? ''));

function wording(name: string, outcome: Stated, sources: readonly string[], examples: readonly string[]): Wording {
  const patterns = sources.map(compile);
  return { name, outcome, patterns, when: (skeleton) => patterns.some((pattern) => pattern.test(skeleton)), examples };
}

/** What a sentence says of the change as a whole. Every row that holds gives a subject, the plainer wording first. */
export const WORDINGS: { rows: readonly Wording[] } = {
  rows: [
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
        'CLAUSE(?:all )?(?:the )?(?:tests|checks|everything) GREEN(?:in|on) ci ',
      ],
      ['CI is green.', 'All CI checks have passed'],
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
  ],
};
