import { measureHandoff } from '../../report/handoff/format.js';
import { UNPUSHED_LABEL } from '../../report/markers.js';
import { parseReport } from '../../report/parse.js';
import { listed, quote } from '../../text/quote.js';
import type { Note } from '../records/notes.js';
import { isResult } from '../records/results.js';
import { completedItem, completedItems, noteItem, openItem } from './items.js';
import { markSection } from './section.js';
import type { State } from './state.js';
import { UNREACHABLE } from './state.js';
import type { Contents, GivenKind, Kind } from './styles.js';
import { GIVEN_KINDS, layOutHandoff } from './styles.js';
import type { HandoffOptions } from './write.js';

/** Ever tighter allowances. What an agent passed is never dropped, and the rest stays in git and in the notes. */
const ALLOWANCES = [
  { commits: 25, notes: 10, linesEach: 40 },
  { commits: 18, notes: 8, linesEach: 40 },
  { commits: 12, notes: 6, linesEach: 12 },
  { commits: 8, notes: 4, linesEach: 6 },
  { commits: 5, notes: 3, linesEach: 3 },
  { commits: 3, notes: 1, linesEach: 2 },
  { commits: 1, notes: 0, linesEach: 1 },
] as const;

const UNCOMMITTED_LABEL = 'Uncommitted, so not on the remote:';

interface Material extends State {
  path: string;
  notes: readonly Note[];
  uncommitted: readonly string[];
  /** The last handoff's items. */
  earlier: Partial<Record<Kind, readonly string[]>>;
}

interface Draft extends ReturnType<typeof measureHandoff> {
  lines: string[];
  /** How many notes did not fit. */
  omitted: number;
  carried: GivenKind[];
}

/** When not all notes fit, these are kept from the last to the first, and newer before older. */
const NOTE_KINDS = ['notes', 'results', 'decision'] as const;
const kindOf = (note: Note): (typeof NOTE_KINDS)[number] =>
  isResult(note) ? 'results' : note.type === 'decision' ? 'decision' : 'notes';

/** The fullest handoff that fits its budget. */
export function draftHandoff(material: Material, options: HandoffOptions): Draft {
  const { commits, notes, earlier, uncommitted, path } = material;
  const { style = 'sections' } = options;
  const completed = commits.slice(0, ALLOWANCES[0].commits + 1).map(completedItem);
  const captured = notes.slice(-200).map((note) => ({ kind: kindOf(note), item: noteItem(note.text) }));
  const isWrittenAnew = (item: string): boolean =>
    [UNCOMMITTED_LABEL, UNPUSHED_LABEL, UNREACHABLE].some((label) => item.startsWith(label)) ||
    captured.some((note) => note.item === item);
  const carriedOf = (kind: Kind): string[] => earlier[kind]?.filter((item) => !isWrittenAnew(item)) ?? [];
  const given = (kind: GivenKind): string[] =>
    options[kind]?.length
      ? options[kind].filter((text) => text.trim() !== '').map((text) => openItem(text))
      : carriedOf(kind);
  const passed = Object.fromEntries(GIVEN_KINDS.map((kind) => [kind, given(kind)])) as Record<GivenKind, string[]>;
  // Notes stay in the clone that took them, so in another the last handoff is their only record.
  const optional = NOTE_KINDS.flatMap((kind) => [
    ...(kind === 'decision' ? [] : carriedOf(kind).map((item) => ({ kind, item }))),
    ...captured.filter((note) => note.kind === kind),
  ]);
  const leftOver =
    uncommitted.length > 0 ? [`${UNCOMMITTED_LABEL} ${listed(uncommitted.map((each) => quote(each)))}`] : [];
  const carried = GIVEN_KINDS.filter((kind) => !options[kind]?.length && passed[kind].length > 0);

  const drafts = ALLOWANCES.map((allowance): Draft => {
    const shown = optional.slice(Math.max(0, optional.length - allowance.notes));
    const noted = (kind: Kind): string[] => shown.filter((note) => note.kind === kind).map(({ item }) => item);
    const contents: Contents = {
      ...passed,
      branch: quote(material.branch, 250),
      completed: completedItems(commits, completed, allowance.commits),
      decision: [...passed.decision, ...noted('decision')],
      state: [...material.unpushed, ...leftOver],
      results: noted('results'),
      notes: noted('notes'),
    };
    const lines = markSection(
      style,
      layOutHandoff(style, contents, material.evidence, allowance.linesEach).join('\n').split('\n'),
    );
    return {
      lines,
      carried,
      omitted: optional.length - shown.length,
      ...measureHandoff(parseReport(`${lines.join('\n')}\n`), path),
    };
  });
  return drafts.find(({ size, budget }) => size <= budget) ?? (drafts.at(-1) as Draft);
}
