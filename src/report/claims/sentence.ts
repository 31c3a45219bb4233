import { type CitationMatch, findCitations } from '../citations/find.js';
import { repositoryNamedIn } from '../citations/repository.js';
import { onlyCloses } from '../issues.js';
import { FLAGS, type Flag, type SentenceKind } from '../labels.js';
import { UNPUSHED_LABEL } from '../markers.js';
import { type Chances, classifySentence, flagSet, workChance } from '../model/classify.js';
import type { Sentence } from '../outline/blocks.js';
import { type Tokens, tokensOf } from '../outline/tokens.js';
import { readSubjects } from '../subjects/read.js';
import { readResultRow, readTestCount, readTestScope } from '../test-scope.js';
import type { Citation, Claim, ClaimKind, Subject, TestScope } from '../types.js';
import { readOrder } from './order.js';

/** How one sentence, item or row was read, before it inherits the commits around it. */
export interface SentenceReading
  extends Pick<
    Claim,
    | 'line'
    | 'lastLine'
    | 'paths'
    | 'subjects'
    | 'order'
    | 'chance'
    | 'certainty'
    | 'flags'
    | 'isField'
    | 'testScope'
    | 'testCount'
  > {
  text: string;
  /** Absent where it claims nothing. What is `described` is a claim in a description, and nowhere else. */
  kind?: ClaimKind | 'described';
  chances: Chances<SentenceKind>;
  /** It is a claim only because of the heading or item above it. */
  isFromContext: boolean;
  names: readonly string[];
  failing?: TestScope;
  /** Every hex token in it, and those that it offers as its commits. */
  citations: Citation[];
  offered: Citation[];
  repository?: string;
}

/** Above `sure`, a claim can block. Between the two it can only warn. */
const THRESHOLDS = { sure: 0.75, doubtful: 0.64 };
/** The threshold for a sentence attributed to a commit. It is low, so that no invented hash passes unchecked. */
const WITH_COMMIT = 0.08;

const NONE: readonly never[] = [];
/** The threshold in a description. It is lower, since a description is about its change anyway. */
const DESCRIBES = 0.4;

/** "Commit: a1b2c3d", perhaps with its subject or its branch. */
const FIELD = /^[^:：`\n.,]{1,30}[:：]\s*`?[\da-f]{7}/;
const PLACE = /^(?:in|to|of|at|from|on|under|inside)$/;

function citationsOf({ text, line, block: { cells, header = [] } }: Sentence, repository?: string): CitationMatch[] {
  if (!cells) return findCitations(text, line, { repository });
  // A column's header says more about a token than the cell to its left does.
  const named = cells[header.findIndex((title) => /^repo(?:sitory)?$/i.test(title))]?.replaceAll('`', '').trim();
  const labelAt = (at: number): string | undefined =>
    cells.length === 2 && at === 1 && !/commit/i.test(header[1] ?? '') ? cells[0] : header[at];
  return cells.flatMap((cell, at) =>
    findCitations(cell, line, { label: labelAt(at), repository: named || repository }),
  );
}

/** The paths said to be missing. In "the export in `a.ts` is missing", the file is only the location. */
const missingPaths = ({ named, forms }: Tokens): string[] =>
  named.flatMap((each, at) => (each?.kind === 'path' && !(at > 1 && PLACE.test(forms[at - 1] ?? '')) ? each.text : []));

function kindOf(
  { block, text }: Sentence,
  chances: Chances<SentenceKind>,
  own: readonly CitationMatch[],
  subjects: readonly Subject[],
  flags: ReadonlySet<Flag>,
): SentenceReading['kind'] {
  const work = workChance(chances);
  const cites = own.some(({ citation }) => citation.certainty === 'sure');
  const isAttributed = own.some(({ citation, isAttribution }) => isAttribution && citation.certainty === 'sure');
  const has = (...kinds: Subject['kind'][]): boolean =>
    subjects.some(({ kind, action }) => kinds.includes(kind) && action !== 'mentioned');
  if (block.box === 'open' || onlyCloses(text) || text.startsWith(UNPUSHED_LABEL)) return undefined;
  if (chances.absence > 0.5) return 'absence';
  // A table's rows are mostly data, and the items under a heading speak for it.
  const mayClaim =
    cites || (block.kind !== 'heading' && (block.kind !== 'row' || block.box === 'ticked' || work > 0.9));
  const isPlain = subjects.some(({ kind, certainty }) => (kind === 'name' || kind === 'path') && certainty === 'sure');
  const least = isPlain ? DESCRIBES : THRESHOLDS.doubtful;
  const isWork =
    mayClaim &&
    (cites ? work + chances.described + chances.boilerplate > (isAttributed ? WITH_COMMIT : 0.35) : work > least);
  const isOnlyScope =
    !cites &&
    has('scope', 'count') &&
    !has('name', 'path', 'tests', 'value', 'version') &&
    chances.plan + chances.others < 0.6;
  // Work that is said to be only local claims no commit on the remote.
  const isLocal = flags.has('local') && !flags.has('pushed');
  const isOfWork = chances.work >= chances.pushed + chances.overall;
  if (isWork && !(isOnlyScope && work < 0.9)) {
    if (isLocal && !(isOfWork && cites)) return isOfWork ? 'described' : undefined;
    if (FIELD.test(text) && chances.work < 0.5 && !flags.has('pushed')) return 'overall';
    return chances.work + chances.described >= Math.max(chances.overall, chances.pushed)
      ? 'work'
      : chances.pushed > chances.overall
        ? 'pushed'
        : 'overall';
  }
  if (block.kind === 'heading') return undefined;
  if (
    chances.plan + chances.others < 0.6 &&
    (flags.has('passes') || has('ci') || (chances.tests > 0.5 && (block.box === 'ticked' || has('tests'))))
  )
    return 'tests';
  if (isOnlyScope) return 'scope';
  if (isLocal && !isOfWork) return undefined;
  // The name's classifier has seen more ways to say that something is new or gone.
  const namesChange = subjects.some(
    ({ kind, action, certainty }) =>
      (kind === 'name' || kind === 'path') && action !== 'mentioned' && certainty !== 'unlikely',
  );
  const isChange = work + chances.described + (namesChange ? chances.remark / 2 : 0) > DESCRIBES;
  return isChange || (has('merge') && chances.plan < 0.5) ? 'described' : undefined;
}

export function readSentence(sentence: Sentence, inherited?: string): SentenceReading {
  const { text, line, block } = sentence;
  const tokens = tokensOf(text);
  const { chances, workChanceAlone, ...classified } = classifySentence(sentence, tokens);
  const row = block.cells && readResultRow(block);
  const flags = row ? flagSet([row.failed > 0 ? 'fails' : 'passes']) : classified.flags;
  const passes = flags.has('passes');
  // A row's first cell says which tests it counts.
  const testScope = passes || flags.has('fails') ? readTestScope(row ? `${block.cells?.[0]} tests` : text) : undefined;
  const repository = repositoryNamedIn(text);
  const located = citationsOf(sentence, inherited ?? repository);
  const own = located.filter(({ citation }) => !citation.isReference);
  const all = readSubjects(sentence, tokens, flags.has('all'));
  const order = chances.plan < 0.5 ? readOrder(text, located) : undefined;
  const kind = order ? 'work' : kindOf(sentence, chances, own, all, flags);
  // Beside a test result, a name is what was tested.
  const subjects =
    !kind || kind === 'absence'
      ? NONE
      : all.filter(
          (each) =>
            kind !== 'tests' ||
            (each.kind !== 'name' && each.kind !== 'path') ||
            (each.action === 'added' && each.certainty === 'sure'),
        );
  const chance = kind === 'absence' || kind === 'tests' ? chances[kind] : workChance(chances);
  const isCited = own.some(({ citation }) => citation.certainty === 'sure') && chance > DESCRIBES;
  // "I raised it, and the tests pass" is half work and half a result, and is no less sure for that.
  const isTold = chance + (kind === 'described' ? chances.described : kind === 'tests' ? workChance(chances) : 0);
  return {
    kind,
    line,
    lastLine: line + text.split('\n').length - 1,
    text,
    chances,
    flags,
    chance,
    certainty: isTold > THRESHOLDS.sure || isCited || order ? 'sure' : 'doubtful',
    isField: FIELD.test(text),
    failing: flags.has('fails') ? testScope : undefined,
    testScope: passes ? testScope : undefined,
    testCount: passes ? (row?.passed ?? readTestCount(text)) : undefined,
    isFromContext: workChanceAlone < DESCRIBES,
    order,
    subjects,
    paths:
      kind === 'absence'
        ? missingPaths(tokens)
        : subjects.flatMap((each) =>
            each.kind === 'path' && each.action !== 'removed' && each.certainty !== 'unlikely' ? each.text : [],
          ),
    names: tokens.named.flatMap((each) => (each?.kind === 'path' || each?.kind === 'name' ? each.text : [])),
    citations: located.map(({ citation }) => citation),
    offered: (kind === 'absence'
      ? located
      : kind || (chances.plan + chances.others < 0.7 && block.box !== 'open')
        ? own
        : []
    ).map(({ citation }) => citation),
    repository,
  };
}

const WEIGHTIEST_FIRST: readonly SentenceReading['kind'][] = [
  'work',
  'overall',
  'pushed',
  'described',
  'tests',
  'scope',
];

/** Merges a list item's sentences into one claim. An absence claim stays separate. */
export function asOneItem(all: readonly SentenceReading[], text: string): readonly SentenceReading[] {
  const parts = all.filter(({ kind }) => kind !== 'absence');
  const [first] = parts;
  if (!first || all.length < 2) return all;
  const kind = WEIGHTIEST_FIRST.find((each) => parts.some((part) => part.kind === each));
  const [main = first] = parts.filter((part) => part.kind === kind).sort((one, other) => other.chance - one.chance);
  const result = parts.find(({ flags }) => flags.has('passes'));
  const item: SentenceReading = {
    ...main,
    text,
    line: first.line,
    lastLine: parts.at(-1)?.lastLine ?? first.line,
    flags: flagSet(FLAGS.filter((flag) => parts.some(({ flags }) => flags.has(flag)))),
    order: parts.find(({ order }) => order)?.order,
    testScope: result?.testScope,
    testCount: result?.testCount,
    subjects: parts.flatMap(({ subjects }) => subjects),
    paths: parts.flatMap(({ paths }) => paths),
    citations: parts.flatMap(({ citations }) => citations),
    offered: parts.flatMap(({ offered }) => offered),
  };
  return [item, ...all.filter((each) => !parts.includes(each))];
}
