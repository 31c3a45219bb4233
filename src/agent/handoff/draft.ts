import { measureHandoff } from '../../report/handoff/format.js';
import { GIVEN_KINDS, type GivenKind, type ItemKind, type Style } from '../../report/handoff/parts.js';
import { UNPUSHED_LABEL } from '../../report/markers.js';
import { parseReport } from '../../report/parse.js';
import { listed, quote } from '../../text/quote.js';
import { maskSecrets } from '../../text/secrets.js';
import type { Note } from '../records/notes.js';
import { isResult } from '../records/results.js';
import { completedItem, completedItems, noteItem, openItem, showsNote } from './items.js';
import { markSection } from './section.js';
import { type BranchState, UNREACHABLE } from './state.js';
import { type Contents, type Items, layOutHandoff } from './styles.js';

/** Tried in order until the handoff fits. Only commits and notes are dropped, never an item that the agent passed. */
const SIZE_LIMITS = [
  { commits: 25, notes: 10, linesEach: 40 },
  { commits: 18, notes: 8, linesEach: 40 },
  { commits: 12, notes: 6, linesEach: 12 },
  { commits: 8, notes: 4, linesEach: 6 },
  { commits: 5, notes: 3, linesEach: 3 },
  { commits: 3, notes: 1, linesEach: 2 },
  { commits: 1, notes: 0, linesEach: 1 },
] as const;

const UNCOMMITTED_LABEL = 'Uncommitted, so not on the remote:';
/** The lines of In Progress that tell what the checkout had and the remote lacked. */
const STATE_LINE = new RegExp(
  `^(?:${UNCOMMITTED_LABEL} \`|${UNPUSHED_LABEL} (?:[\\da-f]{7,}, \`|\\d+ earlier commits?$)|${UNREACHABLE}$)`,
);
const MAX_NOTES = 200;

export interface DraftOptions extends Partial<Record<GivenKind, readonly string[]>> {
  style?: Style;
}

interface DraftInput extends BranchState {
  path: string;
  /** The notes that belong in this handoff, and all the clone's shared ones. */
  notes: readonly Note[];
  stored: readonly Note[];
  uncommitted: readonly string[];
  /** The last handoff's items, and those of its lines that came from a note. */
  earlier: Items;
  fromNotes: readonly string[];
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

/** The items to carry over from the last handoff, except regenerated lines and other branches' notes. */
function carriedItems({ earlier, fromNotes, stored }: DraftInput, kind: ItemKind): string[] {
  const items = earlier[kind] ?? [];
  if (kind === 'progress') return items.filter((item) => !STATE_LINE.test(item));
  const isNote = (item: string): boolean => stored.some(({ text }) => showsNote(item, text));
  if (kind === 'decision') return items.filter((item) => !(fromNotes.includes(`- ${item}`) && isNote(item)));
  return kind === 'notes' || kind === 'results' ? items.filter((item) => !isNote(item)).map(maskSecrets) : items;
}

/** The fullest handoff that fits its budget. */
export function draftHandoff(input: DraftInput, options: DraftOptions): Draft {
  const { commits, notes, uncommitted, path } = input;
  const { style = 'sections' } = options;
  const completed = commits.slice(0, SIZE_LIMITS[0].commits + 1).map(completedItem);
  const given = (kind: GivenKind): string[] =>
    options[kind]?.length
      ? options[kind].filter((text) => text.trim() !== '').map((text) => openItem(text))
      : carriedItems(input, kind);
  const passed = Object.fromEntries(GIVEN_KINDS.map((kind) => [kind, given(kind)])) as Record<GivenKind, string[]>;
  const captured = notes
    .slice(-MAX_NOTES)
    .map((note) => ({ kind: kindOf(note), item: noteItem(note.text) }))
    .filter(({ item }) => !GIVEN_KINDS.some((kind) => passed[kind].includes(item)));
  // Notes stay in the clone that took them, so in another the last handoff is their only record.
  const optional = NOTE_KINDS.flatMap((kind) => [
    ...(kind === 'decision' ? [] : carriedItems(input, kind).map((item) => ({ kind, item }))),
    ...captured.filter((note) => note.kind === kind),
  ]);
  const leftOver =
    uncommitted.length > 0 ? [`${UNCOMMITTED_LABEL} ${listed(uncommitted.map((each) => quote(each)))}`] : [];
  const carried = GIVEN_KINDS.filter((kind) => !options[kind]?.length && passed[kind].length > 0);

  const drafts = SIZE_LIMITS.map((limits): Draft => {
    const shown = optional.slice(Math.max(0, optional.length - limits.notes));
    const noted = (kind: ItemKind): string[] => shown.filter((note) => note.kind === kind).map(({ item }) => item);
    const contents: Contents = {
      ...passed,
      branch: quote(input.branch, 250),
      completed: completedItems(commits, completed, limits.commits),
      found: { progress: [...input.unpushed, ...leftOver], decision: noted('decision') },
      results: noted('results'),
      notes: noted('notes'),
    };
    const lines = markSection(
      style,
      layOutHandoff(style, contents, input.evidence, limits.linesEach).join('\n').split('\n'),
      noted('decision').map((item) => `- ${item}`),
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
