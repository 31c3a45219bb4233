import type { Located } from '../citations/find.js';
import { findCitations } from '../citations/find.js';
import { repositoryNamedIn } from '../citations/repository.js';
import { onlyCloses } from '../issues.js';
import type { Flag, Kind } from '../labels.js';
import { FLAGS } from '../labels.js';
import type { Chances } from '../model/classify.js';
import { flagSet, judgeSentence, workIn } from '../model/classify.js';
import type { Sentence } from '../outline/blocks.js';
import type { Tokens } from '../outline/tokens.js';
import { tokensOf } from '../outline/tokens.js';
import { readSubjects } from '../subjects/read.js';
import { readResultRow, readTestCount, readTestScope } from '../test-scope.js';
import type { Citation, Claim, ClaimKind, Subject, TestScope } from '../types.js';
import { readOrder } from './order.js';

/** What one sentence, item or row says, before its neighbours lend it their commits. */
export interface Assertion
  extends Pick<
    Claim,
    | 'line'
    | 'lastLine'
    | 'paths'
    | 'subjects'
    | 'order'
    | 'chance'
    | 'certainty'
    | 'says'
    | 'isField'
    | 'testScope'
    | 'testCount'
  > {
  text: string;
  /** Absent where it claims nothing. What is `described` is a claim in a description, and nowhere else. */
  kind?: ClaimKind | 'described';
  is: Chances<Kind>;
  /** Only what it stands under makes it a claim. */
  isByPlace: boolean;
  names: readonly string[];
  failing?: TestScope;
  /** Every hex token in it, and those that it offers as its commits. */
  citations: Citation[];
  offered: Citation[];
  repository?: string;
}

/** Above `sure`, a claim can block. Between the two it can only warn. */
const THRESHOLDS = { sure: 0.75, doubtful: 0.64 };
/** A commit in the place where authors put theirs speaks for a claim, and an invented one must not pass unchecked. */
const WITH_COMMIT = 0.08;

const NONE: readonly never[] = [];
/** A description speaks for its change, so less will do there. */
const DESCRIBES = 0.4;

/** "Commit: a1b2c3d", perhaps with its subject or its branch. */
const FIELD = /^[^:：`\n.,]{1,30}[:：]\s*`?[\da-f]{7}/;
const PLACE = /^(?:in|to|of|at|from|on|under|inside)$/;

function citationsOf({ text, line, block: { cells, header = [] } }: Sentence, repository?: string): Located[] {
  if (!cells) return findCitations(text, line, { repository });
  // A column's header says more about a token than the cell to its left does.
  const named = cells[header.findIndex((title) => /^repo(?:sitory)?$/i.test(title))]?.replaceAll('`', '').trim();
  const labelAt = (at: number): string | undefined =>
    cells.length === 2 && at === 1 && !/commit/i.test(header[1] ?? '') ? cells[0] : header[at];
  return cells.flatMap((cell, at) =>
    findCitations(cell, line, { label: labelAt(at), repository: named || repository }),
  );
}

/** In "the export in `a.ts` is missing", the file is only the place. */
const missingPaths = ({ named, forms }: Tokens): string[] =>
  named.flatMap((each, at) => (each?.kind === 'path' && !(at > 1 && PLACE.test(forms[at - 1] ?? '')) ? each.text : []));

function kindOf(
  { block, text }: Sentence,
  is: Chances<Kind>,
  own: readonly Located[],
  subjects: readonly Subject[],
  says: ReadonlySet<Flag>,
): Assertion['kind'] {
  const work = workIn(is);
  const cites = own.some(({ citation }) => citation.certainty === 'sure');
  const isSigned = own.some(({ citation, isSignOff }) => isSignOff && citation.certainty === 'sure');
  const has = (...kinds: Subject['kind'][]): boolean =>
    subjects.some(({ kind, action }) => kinds.includes(kind) && action !== 'mentioned');
  if (block.box === 'open' || onlyCloses(text)) return undefined;
  if (is.absence > 0.5) return 'absence';
  // A table's rows are mostly data, and the items under a heading speak for it.
  const mayClaim =
    cites || (block.kind !== 'heading' && (block.kind !== 'row' || block.box === 'ticked' || work > 0.9));
  const isPlain = subjects.some(({ kind, certainty }) => (kind === 'name' || kind === 'path') && certainty === 'sure');
  const least = isPlain ? DESCRIBES : THRESHOLDS.doubtful;
  const isWork =
    mayClaim && (cites ? work + is.described + is.boilerplate > (isSigned ? WITH_COMMIT : 0.35) : work > least);
  const isOnlyScope =
    !cites && has('scope', 'count') && !has('name', 'path', 'tests', 'value', 'version') && is.plan + is.others < 0.6;
  if (isWork && !(isOnlyScope && work < 0.9)) {
    // Work that is said to be only local claims no commit on the remote.
    const isOfWork = is.work >= is.pushed + is.overall;
    if (says.has('local') && !says.has('pushed') && !(isOfWork && cites)) return isOfWork ? 'described' : undefined;
    if (FIELD.test(text) && is.work < 0.5 && !says.has('pushed')) return 'overall';
    return is.work + is.described >= Math.max(is.overall, is.pushed)
      ? 'work'
      : is.pushed > is.overall
        ? 'pushed'
        : 'overall';
  }
  if (block.kind === 'heading') return undefined;
  if (
    is.plan + is.others < 0.6 &&
    (says.has('passes') || has('ci') || (is.tests > 0.5 && (block.box === 'ticked' || has('tests'))))
  )
    return 'tests';
  if (isOnlyScope) return 'scope';
  // The name's classifier has seen more ways to say that something is new or gone.
  const namesChange = subjects.some(
    ({ kind, action, certainty }) =>
      (kind === 'name' || kind === 'path') && action !== 'mentioned' && certainty !== 'unlikely',
  );
  const isChange = work + is.described + (namesChange ? is.remark / 2 : 0) > DESCRIBES;
  return isChange || (has('merge') && is.plan < 0.5) ? 'described' : undefined;
}

export function readSentence(sentence: Sentence, inherited?: string): Assertion {
  const { text, line, block } = sentence;
  const tokens = tokensOf(text);
  const { is, workAlone, ...judged } = judgeSentence(sentence, tokens);
  const row = block.cells && readResultRow(block);
  const says = row ? flagSet([row.failed > 0 ? 'fails' : 'passes']) : judged.says;
  const passes = says.has('passes');
  // A row's first cell says which tests it counts.
  const testScope = passes || says.has('fails') ? readTestScope(row ? `${block.cells?.[0]} tests` : text) : undefined;
  const repository = repositoryNamedIn(text);
  const located = citationsOf(sentence, inherited ?? repository);
  const own = located.filter(({ citation }) => !citation.isReference);
  const all = readSubjects(sentence, tokens, says.has('all'));
  const order = is.plan < 0.5 ? readOrder(text, located) : undefined;
  const kind = order ? 'work' : kindOf(sentence, is, own, all, says);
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
  const chance = kind === 'absence' || kind === 'tests' ? is[kind] : workIn(is);
  const isCited = own.some(({ citation }) => citation.certainty === 'sure') && chance > DESCRIBES;
  // "I raised it, and the tests pass" is half work and half a result, and is no less sure for that.
  const isTold = chance + (kind === 'described' ? is.described : kind === 'tests' ? workIn(is) : 0);
  return {
    kind,
    line,
    lastLine: line + text.split('\n').length - 1,
    text,
    is,
    says,
    chance,
    certainty: isTold > THRESHOLDS.sure || isCited || order ? 'sure' : 'doubtful',
    isField: FIELD.test(text),
    failing: says.has('fails') ? testScope : undefined,
    testScope: passes ? testScope : undefined,
    testCount: passes ? (row?.passed ?? readTestCount(text)) : undefined,
    isByPlace: workAlone < DESCRIBES,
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
      : kind || (is.plan + is.others < 0.7 && block.box !== 'open')
        ? own
        : []
    ).map(({ citation }) => citation),
    repository,
  };
}

const WEIGHTIEST_FIRST: readonly Assertion['kind'][] = ['work', 'overall', 'pushed', 'described', 'tests', 'scope'];

/** An item is one claim, however many sentences it has. What it says is missing stays a claim of its own. */
export function asOneItem(all: readonly Assertion[], text: string): readonly Assertion[] {
  const parts = all.filter(({ kind }) => kind !== 'absence');
  const [first] = parts;
  if (!first || all.length < 2) return all;
  const kind = WEIGHTIEST_FIRST.find((each) => parts.some((part) => part.kind === each));
  const [main = first] = parts.filter((part) => part.kind === kind).sort((one, other) => other.chance - one.chance);
  const result = parts.find(({ says }) => says.has('passes'));
  const item: Assertion = {
    ...main,
    text,
    line: first.line,
    lastLine: parts.at(-1)?.lastLine ?? first.line,
    says: flagSet(FLAGS.filter((flag) => parts.some(({ says }) => says.has(flag)))),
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
