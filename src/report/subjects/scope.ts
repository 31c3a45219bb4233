// Reads scopes such as "docs only". A clause gives one only if all its words fall into the classes below.
import type { Decision } from '../table.js';
import type { Certainty, Subject } from '../types.js';

const anyOf = (words: string): RegExp =>
  new RegExp(`(?<!\\S)(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})(?!\\S)`, 'g');

/** Each class of words becomes one capital. The first that fits wins. */
const CLASSES: readonly [symbol: string, words: RegExp][] = [
  ['P', /§\d+/g],
  [
    'O',
    anyOf(
      'nothing_but nothing_(?:other_than|outside|except|beyond) (?:and_)?nothing_else (?<=(?:docs|documentation)_)alone only solely purely pure strictly exclusively entirely just limited confined restricted every_file entire_(?:change|diff|pr) all_(?:the_)?(?:changes|edits|changed_files)',
    ),
  ],
  [
    'S',
    anyOf(
      'unchanged untouched unmodified unaltered intact identical alone (?<=(?:is|are|stays?|remains?|exactly|P)_)the_same as_is as-is as_it_(?:is|was) current_state',
    ),
  ],
  ['N', anyOf("no not never zero nothing none without nor neither avoid(?:s|ed|ing)? \\w+n't")],
  ['X', anyOf('remov\\w+ delet\\w+ dropped skipped disabled weakened')],
  ['A', anyOf('new add(?:s|ed|itional)? introduc\\w+ extra')],
  ['E', anyOf('(?:touch|modif|chang|edit|alter|updat|revis)\\w* part_of in_(?:this|the)_diff (?<=N_)diff')],
  ['D', anyOf('docs? documentation markdown prose guides?')],
  ['B', anyOf('behaviou?r(?:al|s)?(?:-preserving)? functionality semantics? functional(?=_(?:E|impact|difference))')],
  ['F', anyOf('refactor(?:ing)?')],
  ['V', anyOf('pass(?:es|ed|ing)?')],
  ['C', anyOf('code source implementation')],
  ['T', anyOf('tests?')],
  ['W', anyOf('ci ci/cd workflows? pipelines? github_actions')],
  ['L', anyOf('dependenc(?:y|ies) deps packages')],
  ['M', anyOf('database db schema migrations?')],
  ['R', anyOf('need(?:s|ed)? requir\\w+ necessary')],
  [
    '',
    anyOf(`
    a an the this that these it its it's there here i we my is are was were be been being has have had does do did of in to
    on at by from under inside within and or any anything all also still now \\w+ly pr pull_request commit patch diff branch
    files? folders? director(?:y|ies) pages? contents? itself existing makes? made contains? includes? included consists? leaves?
    left leaving keeps? kept stays? remains? preserv\\w+ retain\\w* reus\\w+ intended expected observable user-facing visible continues? which single line before after reworded byte-for-byte main master base affect\\w* small minor fix(?:es)? improvements?
    production application product library functional runtime external third-party config configuration scope note`),
  ],
];

/** Where the next thought begins. After "and", a list may only be going on. */
const BOUNDARY =
  / (?:[;.!()|]|(?:, )?(?:since|because|so|but|as(?! is | it (?:is|was) )|to (?:keep|avoid)|for|on purpose|with(?= no ))|(?<!§\d+ )(?:, )?(?=without |leaving )|, (?:and )?(?=no |nothing (?!else)|not |only |just |there |as )|and (?=no |will |(?:does|did)(?: not|n't) ))(?= |(?<= ))/;
const LABEL = / [:—–-] /;
const NEUTRAL_LABEL = /^(?:scope|notes?|risk(?: assessment)?|impact|type(?: of change)?|summary|tl;dr|nb|important)$/;
/** After these, "without" tells what the program or its user can do. */
const ENABLES = /\b(?:can|could|allow\w*|enabl\w+|lets?|so|able|to|that|which|when)\b/;
const EXCEPTS = /\b(?<!nothing )(?:except|other than|apart from|aside from|besides|beyond|otherwise|mostly|almost)\b/;

type Scope = Pick<Subject, 'action'> & { text?: string };

/** By the capitals of a clause. */
const SCOPES: readonly (Decision<Scope> & { pattern: RegExp })[] = [
  {
    name: 'said to be left alone',
    outcome: { action: 'unchanged' },
    pattern: /^(?:P+(?:S+E?|R?NR?E+R?)|SP+|E?NR?E+R?P+R?|NP+E)$/,
  },
  { name: 'said to be all that changed', outcome: { action: 'only' }, pattern: /^(?:(?:EO|E?OE+)P+O?|OP+E|EP+O)$/ },
  {
    name: 'said to change only documents',
    outcome: { action: 'only', text: 'docs' },
    pattern: /^(?=.*O)(?=.*D)[EOD]+$/,
  },
  {
    name: 'said to leave behaviour as it was',
    outcome: { action: 'unchanged', text: 'behaviour' },
    pattern: /^(?:OF|FO|F?NB+E|F?NE+B|B+S|B+NE|SB)$/,
  },
  {
    name: 'said to leave the tests as they were',
    outcome: { action: 'unchanged', text: 'test edits' },
    pattern: /^(?:TV?S|TV?NE|NTE+R?|NE+R?T)$/,
  },
  {
    name: 'said to change no code',
    outcome: { action: 'only', text: 'no code' },
    pattern: /^(?:NC+E|NE+C+|C+S|C+NE|E?(?:TO|OE?T(?=E))E?)$/,
  },
];
/** What a denial such as "no new dependencies" is of. */
const DENIED: Readonly<Record<string, string>> = { T: 'tests', W: 'ci', L: 'dependency', M: 'migration' };
const DENIAL = 'denies a kind of change';

function symbolsOf(clause: string): string | undefined {
  const spaced = clause
    .replace(/ , (?=and nothing)/, ' ')
    .replace(/\b(docs?|documentation|tests?)-only\b/g, '$1 only')
    .replaceAll(' , ', ' ');
  const symbols = CLASSES.reduce((text, [symbol, words]) => text.replace(words, symbol), spaced).replace(/[ ,]/g, '');
  return /^[A-Z]*$/.test(symbols) ? symbols : undefined;
}

function deniedKinds(symbols: string): string[] {
  const isOfTests = /^(?:NT+X+|NX+T+|T+NX+)$/.test(symbols);
  const isOfOthers = /^(?:NA?[WLM]+[AE]*|N[AE]+[WLM]+|[WLM]+(?:S|NE))$/.test(symbols) && symbols.length > 2;
  return isOfTests || isOfOthers ? [...new Set([...symbols].flatMap((symbol) => DENIED[symbol] ?? []))] : [];
}

/** The scopes that a sentence gives. In its skeleton each path is `§` and its index in `texts`. */
export function readScopes(skeleton: string, texts: readonly string[], isPartial: boolean): Subject[] {
  const subjects = new Map<string, Subject>();
  const pieces = ` ${skeleton}`
    .slice(0, 2000)
    .split(BOUNDARY)
    .map((piece) => piece.trim());
  for (const [at, piece] of pieces.entries()) {
    const parts = piece.split(LABEL);
    const [label, rest] = parts.length > 1 ? [parts.at(-2) ?? '', parts.at(-1) ?? ''] : [];
    // "`a.ts`: no changes" needs its label, and "Backend: no code changes" is only of the backend.
    const candidates = [parts.join(' '), ...(label === undefined ? [] : [rest ?? '', parts[0] ?? ''])];
    for (const clause of candidates) {
      const symbols = symbolsOf(clause);
      if (!symbols) continue;
      const lead = pieces.slice(0, at).join(' ');
      const isOfPart = clause === rest && !NEUTRAL_LABEL.test(label ?? '') && symbolsOf(label ?? '') === undefined;
      const isOfProgram =
        (clause.startsWith('without') || skeleton.includes(`with ${clause}`)) &&
        (ENABLES.test(lead) || (!symbols.includes('P') && symbolsOf(lead) === undefined));
      const isParenthetical =
        (skeleton.includes(`but ${clause}`) && clause.startsWith('only')) ||
        (skeleton.includes(`( ${clause}`) && !symbols.includes('P') && symbolsOf(lead) === undefined);
      const certainty: Certainty = isOfProgram
        ? 'unlikely'
        : isPartial || isOfPart || isParenthetical || EXCEPTS.test(skeleton)
          ? 'doubtful'
          : 'sure';
      const paths = [...clause.matchAll(/§(\d+)/g)].map(([, index]) => texts[Number(index)] ?? '');
      const row = SCOPES.find(({ pattern }) => pattern.test(symbols));
      const found: Subject[] = row
        ? [
            {
              kind: 'scope',
              text: paths.join(', '),
              ...row.outcome,
              certainty,
              paths: paths.length > 0 ? paths : undefined,
              reason: row.name,
            },
          ]
        : deniedKinds(symbols).map((text) => ({ kind: 'scope', text, action: 'unchanged', certainty, reason: DENIAL }));
      for (const subject of found) if (!subjects.has(subject.text)) subjects.set(subject.text, subject);
      if (found.length > 0) break;
    }
  }
  return [...subjects.values()];
}
