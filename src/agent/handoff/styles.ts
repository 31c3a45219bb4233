import { defined } from '../../collections.js';
import { hasConfidence } from '../../report/handoff/format.js';
import { type ItemKind, PARTS, PARTS_BY_TITLE, type Part, type Style } from '../../report/handoff/parts.js';

/** Lines that are already safe to write. */
export type Contents = Record<ItemKind, readonly string[]> & {
  branch: string;
  /** Generated lines, which are never joined with an item that the agent passed. */
  found: Partial<Record<ItemKind, readonly string[]>>;
};

const NO_CONFIDENCE = ' (confidence not stated)';
const TITLES: Record<Style, string> = { sections: 'Handoff', wake: 'WAKE', brief: 'BRIEF' };

/** The handoff's lines. Items beyond `linesEach` share their part's last line, so that none is lost. */
export function layOutHandoff(
  style: Style,
  contents: Contents,
  evidence: string | undefined,
  linesEach: number,
): string[] {
  const parts: readonly Part[] = PARTS[style];
  const sections = parts.flatMap(([title, kind, empty]) => {
    const isRated = (item: string): boolean => kind !== 'belief' || style !== 'wake' || hasConfidence(item);
    const items = contents[kind].map((item) => (isRated(item) ? item : item + NO_CONFIDENCE));
    // A quotation runs to the end of its line, so it cannot share one.
    const room =
      kind === 'completed' || kind === 'results' || items.some((item) => item.startsWith('>'))
        ? items.length
        : linesEach;
    const lines = items.length > room ? [...items.slice(0, room - 1), items.slice(room - 1).join('; ')] : items;
    const all = [...lines, ...(contents.found[kind] ?? [])];
    const shown = all.length > 0 ? all : defined([empty]);
    return shown.length > 0 ? [`## ${title}`, ...shown.map((line) => `- ${line}`), ''] : [];
  });
  return [
    `# ${TITLES[style]}: ${contents.branch}`,
    '',
    ...sections,
    ...(evidence ? ['## Evidence', ...evidence.split('\n')] : []),
  ];
}

const GOAL_FOR_BRANCH = /^Finish the work on `.*`$/;

export type Items = Partial<Record<ItemKind, string[]>>;

/** The items of a handoff that was laid out here, in any style. */
export function itemsOf(lines: readonly string[]): Items {
  const items: Items = {};
  let parts: readonly Part[] = [];
  for (const line of lines) {
    if (line.startsWith('## ')) parts = PARTS_BY_TITLE.get(line.slice(3).toLowerCase()) ?? [];
    const kind = parts[0]?.[1];
    if (!kind || line.startsWith('## ')) continue;
    const open = items[kind] ?? [];
    items[kind] = open;
    const text = line.slice(2);
    const isPlaceholder =
      parts.some(([, , empty]) => empty === text) || (kind === 'goal' && GOAL_FOR_BRANCH.test(text));
    if (!/^[-*+] /.test(line)) {
      if (open.length > 0) open.push(`${open.pop()}\n${line}`);
    } else if (!isPlaceholder) open.push(kind === 'belief' ? text.replaceAll(NO_CONFIDENCE, '') : text);
  }
  return items;
}
