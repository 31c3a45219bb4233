import type { Row } from '../table.js';
import type { Subject } from '../types.js';

/**
 * A sentence in lower case with a space around every word and mark. Each path is `§` and its number, each hash `#`, and
 * any other code `¤` and its number.
 */
export type Skeleton = string;

type Outcome = Pick<Subject, 'kind' | 'action' | 'weight'> & { text?: string };
export interface Wording extends Row<Skeleton, Outcome> {
  /** The first group holds the name or the number, where the subject has one. */
  patterns: readonly RegExp[];
}

/** A word in capitals stands for one of these, with the space after it. */
const PARTS: Readonly<Record<string, string>> = {
  START: '(?:^|(?<=[;:.(|—–-] |^note that |^also , ))',
  CLAUSE: '(?:^|(?<=[;:.,(|—–-] |\\b(?:and|but) ))',
  END: '(?:(?:in|by|for|with) (?:this|the) (?:pr|pull request|change|commit|branch) |here |at all |in # )?(?=$|[;:.,()!|—–-] |(?:because|since|so|as|and|that|which|to keep|to avoid|on purpose|with no) )',
  THIS: '(?:(?:this|the|my|all|all the|these) (?:pr|pull request|changes?|commit|patch|branch|diff|update|fix|edits?) |this |changes? |i |we )',
  IS: '(?:(?:is|are|was|were|remains?|stays?|has|have|been|left|kept|still|[:(|—–-]|[a-z]+ly) )',
  PATHS:
    '(?:the )?(?:existing )?(?:files? )?§\\d+ (?:(?:, |, and |, or |and |or |nor )?§\\d+ ){0,20}(?:files? |folder |directory )?(?:itself )?',
  // A list that goes on in words ("…, and its tests") allows more than its paths.
  WHOLE: '(?!(?:, |and |, and )(?!(?:and|so|because|since|as|which|with no|no|not|nothing) ))',
  ALONE:
    '(?:(?:completely|entirely|fully) )?(?:unchanged|untouched|unmodified|as is|as-is|alone|intact|the same(?! as (?:the |[§¤]))|as it (?:is|was)(?: on [a-z]+)?) ',
  TOUCH: '(?:(?:touch|modif|chang|edit|alter|updat)[a-z]* )',
  NOT: "(?:(?:(?:does|do|did|have|has) not|(?:does|do|did|have|has)n't|never) )",
  EDITS: '(?:(?:changes?|modifications?|edits?|updates?|improvements?|pr|pull request|commit|patch|fix|diff) )',
  DOCS: '(?:(?:the )?(?:markdown )?(?:docs?|documentation|markdown) (?:files? |pages )?)',
  CODE: '(?:(?:(?:production|source|application|product|library|functional|runtime) code |source |code )(?:files? )?)',
  CI: '(?:(?:all |the |all the )?(?:ci|ci/cd|github actions|(?:status|pr|required|github) checks) (?:(?:checks?|jobs?|runs?|builds?|pipeline|workflows?|tests) )?)',
  GREEN:
    '(?:(?:is|are|was|were|has|have|went|came back|now|all|fully|back to|:) ){0,4}(?:green|pass(?:es|ed|ing)?|succeeded|successful) ',
  BASE: '(?:the )?(?:latest |current |newest )?(?:changes from |commits from )?(?:the )?(¤\\d+|[a-z-]+) (?:branch )?',
};
const compile = (source: string): RegExp =>
  new RegExp(source.replace(/\b([A-Z]{2,})\b ?/g, (_, part) => PARTS[part] ?? ''));

function wording(name: string, outcome: Outcome, sources: readonly string[], examples: readonly string[]): Wording {
  const patterns = sources.map(compile);
  return { name, outcome, patterns, when: (skeleton) => patterns.some((pattern) => pattern.test(skeleton)), examples };
}

/** What a sentence says of the change as a whole. Every row that holds gives a subject, the plainer wording first. */
export const WORDINGS: { rows: readonly Wording[] } = {
  rows: [
    wording(
      'said to be left alone',
      { kind: 'scope', action: 'unchanged', weight: 'sure' },
      [
        'CLAUSE(?:there (?:is|are|were) |THIS?(?:makes|made|has|contains|includes) )?(?:no|zero) (?:code )?EDITS IS*(?:made )?(?:to|in|inside|under) PATHS END',
        "START PATHS IS*(?:ALONE|(?:not|never) (?:been )?TOUCH|(?:is|was|has|have|are|were)n't (?:been )?TOUCH|no changes? |NOT change )END",
        'CLAUSE THIS?(?:[a-z]+ly )?(?:NOT(?:need to )?|avoid(?:s|ed)? )TOUCH(?:anything in )?PATHS END',
        'START(?:not TOUCH|unchanged |untouched ): PATHS END',
        "START PATHS(?:is not|isn't|are not|aren't) (?:part of|in) (?:this|the) (?:diff|change|pr|pull request) END",
        'CLAUSE THIS?(?:[a-z]+ly )?(?:leaves?|left|keeps?|kept) PATHS ALONE END',
        'CLAUSE nothing (?:(?:in|under) PATHS IS*TOUCH|IS*TOUCH(?:in|under) PATHS)END',
      ],
      [
        'No changes to `server.ts`.',
        '`a.ts` and `b.ts` are not modified',
        'This PR does not touch `src/`',
        'Left `a.ts` alone',
      ],
    ),
    wording(
      'left alone, though perhaps only by the program or by one part of the work',
      { kind: 'scope', action: 'unchanged', weight: 'doubtful' },
      [
        'without TOUCH PATHS END',
        'CLAUSE no EDITS IS*(?:needed|required|necessary) (?:to|in) PATHS END',
        'CLAUSE no EDITS(?:to|in) PATHS IS*(?:needed|required|necessary) END',
        'CLAUSE PATHS IS*ALONE END',
      ],
      ['Added the cap without touching `server.ts`'],
    ),
    wording(
      'said to be all that changed',
      { kind: 'scope', action: 'only', weight: 'sure' },
      [
        'START only PATHS IS*TOUCH END',
        'START THIS?(?:only TOUCH|TOUCH only )PATHS WHOLE END',
        'START THIS IS*(?:limited|confined|restricted) to PATHS WHOLE END',
        'START the only (?:file TOUCH|TOUCH file |change )is (?:to |in )?PATHS WHOLE END',
      ],
      ['Only `README.md` was changed', 'This PR touches only `docs/`'],
    ),
    wording(
      'said to change only documents',
      { kind: 'scope', action: 'only', weight: 'sure', text: 'docs' },
      [
        "START(?:THIS IS*|it's )?(?:an? )?(?:small |minor |pure |purely )?(?:(?:docs?|documentation)-only |DOCS only )EDITS?END",
        '(?:START|, as )(?:THIS IS*)?(?:an? )?(?:pure|purely|strictly|just|only) (?:an? )?DOCS IS*(?:EDITS|TOUCH|affected )?END',
        'THIS(?:consists (?:solely|only|entirely) of |contains only |IS*(?:exclusively|solely|entirely) (?:to|in) )DOCS EDITS?END',
        'START(?:nothing|no files?) (?:outside|but|except|other than) (?:of )?DOCS IS*TOUCH END',
        'START THIS?(?:only (?:TOUCH|affects )|(?:TOUCH|affects )(?:only|nothing but) )DOCS WHOLE END',
        'THIS(?:TOUCH|affects )DOCS(?:only|alone) END',
        'START(?:THIS IS*)?(?:an? )?DOCS EDITS only END',
        'START THIS IS*(?:(?:limited|confined|restricted) to|in|to) DOCS(?:only )?WHOLE END',
      ],
      ['Docs only', 'This is a documentation-only change', 'Only the docs were touched'],
    ),
    wording(
      'said to change no code',
      { kind: 'scope', action: 'only', weight: 'sure', text: 'no code' },
      [
        'CLAUSE(?:there (?:is|are|were) |THIS?(?:makes|made|has|contains|includes) )?no CODE IS*(?:EDITS|TOUCH)(?:IS*(?:made|included) )?END',
        'CLAUSE no EDITS(?:to|in) (?:the |any )?CODE END',
        'CLAUSE THIS?NOT TOUCH(?:the |any )?CODE END',
        'START(?:THIS IS*)?(?:an? )?(?:tests?-only |tests? only )EDITS?END',
      ],
      ['No code changes.', 'This is a test-only change'],
    ),
    wording(
      'a count of all changed files',
      { kind: 'count', action: 'only', weight: 'sure', text: 'files' },
      ['(?<![#§¤\\w.-])(\\d+) files? (?:were )?(?:changed|modified|touched) END', 'files changed : (\\d+) END'],
      ['Added the cap: 14 files changed'],
    ),
    wording(
      'a count of some changed files',
      { kind: 'count', action: 'changed', weight: 'sure', text: 'files' },
      ['CLAUSE THIS?(?:changed|modified|updated|touched|touches|updates|modifies) (?:all )?(\\d+) files '],
      ['Updated 12 files'],
    ),
    wording(
      'a count of added lines',
      { kind: 'count', action: 'only', weight: 'sure', text: 'added lines' },
      ['(?<![#§¤\\w.-])(\\d+) (?:insertions?|additions|lines added) '],
      ['Added the cap: 900 insertions'],
    ),
    wording(
      'a count of removed lines',
      { kind: 'count', action: 'only', weight: 'sure', text: 'removed lines' },
      ['(?<![#§¤\\w.-])(\\d+) (?:deletions?|lines (?:removed|deleted)) END'],
      ['Added the cap: 30 deletions'],
    ),
    wording(
      'a branch said to be merged in',
      { kind: 'merge', action: 'added', weight: 'sure' },
      [
        "CLAUSE(?:(?:i|we|i've|we've|have|just|also|successfully) )*(?:merged(?: in| with)?|pulled in|synced with|synced the branch with) BASE(?:in |back in |into |END)",
        'CLAUSE BASE(?:has|have|is) (?:now )?(?:been )?merged (?:in END|into (?:this|the) (?:branch|pr) )',
      ],
      ['Merged main into this branch'],
    ),
    wording(
      'conflicts said to be resolved',
      { kind: 'merge', action: 'removed', weight: 'sure', text: 'conflicts' },
      [
        "CLAUSE(?:(?:i|we|i've|we've|have|just|also|successfully) )*(?:resolved|fixed) (?:(?:the|all|both|a|remaining|merge|rebase|\\d+) )*conflicts? ",
        'CLAUSE(?:(?:the|all|both|merge) )*conflicts? (?:(?:in|with) \\S+ )?IS*(?:all |now )?(?:resolved|fixed) ',
      ],
      ['Resolved the merge conflicts'],
    ),
    wording(
      'CI said to have passed',
      { kind: 'ci', action: 'present', weight: 'sure', text: '' },
      [
        'CLAUSE CI GREEN(?!locally|on (?:main|master|my)|when|if|once|after|except)',
        'CLAUSE(?:all )?(?:the )?(?:tests|checks|everything) GREEN(?:in|on) ci ',
      ],
      ['CI is green.', 'All CI checks have passed'],
    ),
    wording(
      'a check said by its name to have passed',
      { kind: 'ci', action: 'present', weight: 'possible' },
      [
        'CLAUSE(?:the )?(¤\\d+|[a-z\\d-]+(?: [a-z\\d-]+){0,2}) (?:ci )?(?:check|job|workflow) GREEN(?!locally)',
        'CLAUSE(?:the )?(¤\\d+) GREEN(?:in|on) ci ',
      ],
      ['The `unit` job passed'],
    ),
  ],
};
