import { findCitations } from '../citations/find.js';
import { is, mentions, scan } from '../vocabulary/lexicon.js';
import type { Passage } from './passages.js';
import { OPEN_MARK, TICK, topicOf } from './sections.js';
import { type Assertion, readSentence, type Sentence } from './sentence.js';
import { namesOnlyCheck } from './test-results.js';

const LONGEST_ROW = 3000;

/** A row is done if a cell says so, or if it gives a commit and no cell says otherwise. */
export function readRow(
  { cells = [], header = [], line, text }: Passage,
  around: Pick<Sentence, 'topic' | 'repository'>,
): Assertion {
  const box = boxOf(cells, text);
  const isChecks = topicOf(header[0] ?? '') === 'checks';
  const topic = isChecks ? 'checks' : around.topic;
  const isMarkedDone = box === 'ticked' || topic === 'done';
  const row = readSentence({
    text: text.replace(TICK, '').slice(0, LONGEST_ROW),
    line,
    isItem: true,
    isMarkedDone,
    box,
    topic,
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
  const isBackgroundField = cells.length === 2 && box === undefined && mentions(label, 'reference', 'otherId');
  const offered = perCell.flatMap((citations, at) =>
    citations.length === 0 ||
    isBackgroundField ||
    box === 'open' ||
    mentions(scan(header[at] ?? ''), 'reference', 'before')
      ? []
      : citations.filter((each) => !each.isReference),
  );
  const cites = offered.some(({ certainty }) => certainty === 'sure');

  const kinds: [Assertion['kind'], boolean][] = [
    [undefined, !isMarkedDone && !cites],
    ['tests', row.kind !== undefined && !cites && (isChecks || namesOnlyCheck(label))],
    [row.kind, row.kind !== undefined && row.kind !== 'absence'],
    ['work', cites && topic !== 'open' && topic !== 'checks'],
  ];
  const kind = kinds.find(([, holds]) => holds)?.[0];
  const isSignedOff = cites && row.said.ownership === 'possible';
  const said = { ...row.said, order: undefined, ownership: isSignedOff ? 'likely' : row.said.ownership } as const;
  return { ...row, kind, said, citations: perCell.flat(), offered, opening: 0 };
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
