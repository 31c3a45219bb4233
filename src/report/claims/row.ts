import { findCitations } from '../citations/find.js';
import { DONE_TAGS } from '../grammar/clause.js';
import { namesOnlyCheck } from '../grammar/test-results.js';
import { type Decision, decide, type Table } from '../table.js';
import type { ClaimKind } from '../types.js';
import { is, mentions, scan } from '../vocabulary/lexicon.js';
import type { Passage } from './passages.js';
import { OPEN_MARK, TICK, type Topic, topicOf } from './sections.js';
import { type Assertion, readSentence, type Sentence } from './sentence.js';

const MAX_ROW_LENGTH = 3000;
const FILE_COLUMN = /^(?:files?|paths?)\b/i;
const CHANGE_COLUMN = /^(?:changes?|what changed|what|modifications?|updates?|fix|action)(?: made)?$/i;

interface RowSigns {
  /** What its text would claim as an item. */
  kind?: ClaimKind;
  isMarkedDone: boolean;
  cites: boolean;
  topic?: Topic;
  namesCheck: boolean;
}

const LISTS_CHANGE: Decision = { name: 'a row in a table of changes', outcome: true };

const table = (...rows: string[]): string => `| Part | State |\n|---|---|\n${rows.join('\n')}`;

/** Is a table's row a claim? */
export const ROWS: Table<RowSigns, ClaimKind | 'as worded' | undefined> = {
  rows: [
    {
      name: 'a row with neither a tick nor a commit',
      outcome: undefined,
      when: ({ isMarkedDone, cites }) => !isMarkedDone && !cites,
      examples: [table('| Export | Added by a click on the menu |', '| Fixed width | 80 |')],
    },
    {
      name: 'a row for a check',
      outcome: 'tests',
      when: ({ kind, cites, namesCheck }) => kind !== undefined && !cites && namesCheck,
      examples: [table('| Unit tests | done |')],
    },
    {
      name: 'a row that reads as a claim',
      outcome: 'as worded',
      when: ({ kind }) => kind !== undefined && kind !== 'absence',
      examples: [table('| Export | done |')],
    },
    {
      name: 'a row with a commit',
      outcome: 'work',
      when: ({ cites, topic }) => cites && topic !== 'open' && topic !== 'checks',
      examples: ['| Part | Commit |\n|---|---|\n| Export can stream | 4820917 |'],
    },
  ],
  otherwise: { name: 'a row that claims nothing', outcome: undefined },
};

/** A row is done if a cell says so, or if it gives a commit and no cell says otherwise. */
export function readRow(
  { cells = [], header = [], line, text }: Passage,
  around: Pick<Sentence, 'topic' | 'repository' | 'listed' | 'standing'>,
): Assertion {
  const box = boxOf(cells, text);
  const isChecks = topicOf(header[0] ?? '').outcome === 'checks';
  const topic = isChecks ? 'checks' : around.topic;
  const isMarkedDone = box === 'ticked' || topic === 'done';
  const hasChanges = header.some((title) => CHANGE_COLUMN.test(title));
  const listsFiles = FILE_COLUMN.test(header[0] ?? '') && (hasChanges || around.listed !== undefined);
  const row = readSentence({
    text: text.replace(TICK, '').slice(0, MAX_ROW_LENGTH),
    line,
    isItem: true,
    isMarkedDone,
    box,
    topic,
    isNested: true,
    standing: {
      ...around.standing,
      isInMatrix: topic !== 'done' && isInMatrix(cells, header),
      hasTickSign: cells.some(ticksState),
    },
    listed: listsFiles ? 'changed' : undefined,
  });

  // A column's header says more about a token than the cell to its left does.
  const repository =
    cells[header.findIndex((title) => /^repo(?:sitory)?$/i.test(title))]?.replaceAll('`', '').trim() ||
    around.repository;
  const label = scan(cells[0] ?? '');
  const perCell = cells.map((cell, at) =>
    findCitations(cell, line, {
      label: cells.length === 2 && at === 1 && !mentions(scan(header[1] ?? ''), 'commit') ? cells[0] : header[at],
      repository,
    }).map(({ citation }) => citation),
  );
  const isBackgroundField =
    cells.length === 2 && box === undefined && mentions(label, 'reference', 'startingPoint', 'otherId');
  const offered = perCell.flatMap((citations, at) =>
    citations.length === 0 ||
    isBackgroundField ||
    box === 'open' ||
    mentions(scan(header[at] ?? ''), 'reference', 'startingPoint', 'before')
      ? []
      : citations.filter((each) => !each.isReference),
  );
  const cites = offered.some(({ certainty }) => certainty === 'sure');

  const decision = decide(ROWS, {
    kind: row.kind,
    isMarkedDone,
    cites,
    topic,
    namesCheck: isChecks || namesOnlyCheck(label),
  });
  const kind = decision.outcome === 'as worded' ? row.kind : decision.outcome;
  const isSignedOff = cites && row.said.ownership === 'possible';
  const certainty = cites && header.some((title) => mentions(scan(title), 'commit')) ? undefined : row.said.certainty;
  const said = {
    ...row.said,
    certainty,
    order: undefined,
    ownership: isSignedOff ? 'likely' : row.said.ownership,
  } as const;
  const isChange = (hasChanges || listsFiles) && (row.kind === 'work' || row.described !== undefined);
  const described = isChange && !kind ? LISTS_CHANGE : undefined;
  return {
    ...row,
    kind,
    described,
    reasons: [...row.reasons, decision],
    said,
    citations: perCell.flat(),
    offered,
    opening: 0,
  };
}

/** A lone tick under "Status" says that something is done. Under "Tablet" it says what a tablet can do. */
function isInMatrix(cells: readonly string[], header: readonly string[]): boolean {
  const title = header[cells.findIndex((cell) => TICK.test(cell) && !/\p{L}/u.test(cell.replace(TICK, '')))] ?? '';
  return (
    /\p{L}/u.test(title) &&
    !mentions(scan(title), 'stateColumn', 'doneHeading', 'changed', 'finished', 'pushed', 'committed')
  );
}

/** "✅ Running" ticks a state, where "✅" and "✅ Done" tick a task. */
function ticksState(cell: string): boolean {
  const words = TICK.test(cell) ? scan(cell) : [];
  return words.some(({ kind }) => kind === 'word') && !mentions(words, ...DONE_TAGS);
}

/** Several ticks in a row with no hash are a feature matrix. */
function boxOf(cells: readonly string[], text: string): Passage['box'] {
  const states = cells.map(stateOf);
  const ticks = states.filter((state) => state === 'ticked').length;
  if (ticks === 0) return states.includes('open') ? 'open' : undefined;
  return ticks === 1 || /[\da-f]{7}/.test(text) ? 'ticked' : undefined;
}

function stateOf(cell: string): Passage['box'] {
  if (TICK.test(cell) || /^\[x\]$/i.test(cell)) return 'ticked';
  if (OPEN_MARK.test(cell)) return 'open';
  const words = cell.length <= 30 ? scan(cell).filter((word) => word.kind === 'word') : [];
  const [first] = words;
  if (is(first, 'unfinished', 'unpushed', 'negation') && !is(first, 'nothing') && words.length <= 3) return 'open';
  return words.length === 1 && is(first, 'finished', 'changed', 'pushed', 'committed') ? 'ticked' : undefined;
}
