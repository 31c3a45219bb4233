import { diffArrays } from 'diff';
import type { Version } from './version.js';

export interface Line {
  readonly number: number;
  readonly text: string;
  /** Without comments, and trimmed. */
  readonly code: string;
}

class LineOf implements Line {
  constructor(
    private readonly version: Version,
    readonly number: number,
    readonly text: string,
  ) {}

  get code(): string {
    const { version, number } = this;
    return version.code.slice(version.offsetOf(number), version.offsetOf(number + 1)).trim();
  }
}

/** The lines of one version that the other has fewer of. A line that was only moved or reindented is not among them. */
export function linesOnlyIn(version: Version | undefined, other: Version | undefined): Line[] {
  if (!version) return [];
  const spare = new Map<string, number>();
  const others = linesOf(other);
  const own = linesOf(version);
  // Where a line occurs several times, the one outside the common start and end is the new one.
  let [first, last] = [0, 0];
  const common = Math.min(own.length, others.length);
  while (first < common && own[first] === others[first]) first++;
  while (last < common - first && own.at(-1 - last) === others.at(-1 - last)) last++;
  for (const text of others.slice(first, others.length - last)) spare.set(text, (spare.get(text) ?? 0) + 1);
  const lines: Line[] = [];
  for (let at = first; at < own.length - last; at++) {
    const text = own[at] as string;
    const count = spare.get(text) ?? 0;
    if (count > 0) spare.set(text, count - 1);
    else if (text) lines.push(new LineOf(version, at + 1, text));
  }
  return lines;
}

const linesOf = (version: Version | undefined): string[] => version?.text.split('\n').map((line) => line.trim()) ?? [];

/** Comparing takes the square of this many steps. */
const MAX_EDITS = 2000;

/** What `git diff --stat` would count. Nothing where so much was moved that comparing would take too long. */
export function countLines(before = '', after = ''): { added: number; removed: number } | undefined {
  const [old = [], current = []] = [before, after].map((text) => (text ? text.replace(/\n$/, '').split('\n') : []));
  const shared = (lines: string[], other: ReadonlySet<string>): string[] => lines.filter((line) => other.has(line));
  const parts = diffArrays(shared(old, new Set(current)), shared(current, new Set(old)), { maxEditLength: MAX_EDITS });
  const kept = parts?.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0);
  return kept === undefined ? undefined : { added: current.length - kept, removed: old.length - kept };
}
