import { diffArrays } from 'diff';

/** The lines that a change added to a file and removed from it, by their index on each side. */
export interface LineDiff {
  added: readonly number[];
  removed: readonly number[];
}

/** The comparison takes the square of this many steps. Lines that only one side has do not count towards it. */
const MAX_MOVED_LINES = 2000;

/** Nothing where so much was moved that comparing would take too long. */
export function diffLines(before: readonly string[], after: readonly string[]): LineDiff | undefined {
  const shared = (lines: readonly string[], other: ReadonlySet<string>): number[] =>
    lines.flatMap((line, at) => (other.has(line) ? at : []));
  const [old, current] = [shared(before, new Set(after)), shared(after, new Set(before))];
  const parts = diffArrays(old, current, {
    comparator: (one, other) => before[one] === after[other],
    maxEditLength: MAX_MOVED_LINES,
  });
  if (!parts) return undefined;
  const [keptBefore, keptAfter] = [new Set<number | undefined>(), new Set<number | undefined>()];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of parts) {
    for (let step = 0; !added && !removed && step < count; step++) {
      keptBefore.add(old[from + step]);
      keptAfter.add(current[to + step]);
    }
    from += added ? 0 : count;
    to += removed ? 0 : count;
  }
  return {
    added: [...after.keys()].filter((at) => !keptAfter.has(at)),
    removed: [...before.keys()].filter((at) => !keptBefore.has(at)),
  };
}

const indentOf = (line: string): number => line.search(/\S/);

/** The lines that open the blocks around these lines. Indentation shows them in any language. */
export function enclosingLines(lines: readonly string[], inner: readonly number[]): number[] {
  const wanted = new Set(inner);
  const found = new Set<number>();
  const open: { at: number; indent: number }[] = [];
  for (const [at, line] of lines.entries()) {
    const indent = indentOf(line);
    // A lone bracket, or the end of a parameter list, continues the line that opened the block.
    if (indent === -1 || /^\s*(?:\{\s*$|\))/.test(line)) continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    if (wanted.has(at)) for (const outer of open) found.add(outer.at);
    open.push({ at, indent });
  }
  return [...found];
}
