import { groupBy, memoised } from '../collections.js';
import type { ChangedFile } from './change.js';

/** Git's own threshold. */
const LEAST_SIMILARITY = 0.5;
const MAX_COMPARED_PAIRS = 10_000;

/** Joins each deleted file with the added one that has its content, or most of it. `id` is that of a file's one version. */
export function pairRenames(entries: readonly { file: ChangedFile; id: string }[]): ChangedFile[] {
  const deleted = groupBy(
    entries.filter(({ file }) => file.status === 'deleted'),
    ({ id }) => id,
  );
  const sources = new Map<ChangedFile, ChangedFile>();
  const added = entries.filter(({ file }) => file.status === 'added');
  for (const { file, id } of added) {
    const source = deleted.get(id)?.pop()?.file;
    if (source) sources.set(file, source);
  }
  const left = new Set([...deleted.values()].flat().map(({ file }) => file));
  const open = added.map(({ file }) => file).filter((file) => !sources.has(file));
  const linesOf = memoised(({ before, after }: ChangedFile) => new Set((after ?? before)?.text.match(/\w.*\S/g)));
  for (const file of open.length * left.size <= MAX_COMPARED_PAIRS ? open : []) {
    const scored = [...left].map((source) => ({ source, score: similarity(linesOf(source), linesOf(file)) }));
    const [best] = scored.sort((one, other) => other.score - one.score);
    if (!best || best.score < LEAST_SIMILARITY) continue;
    sources.set(file, best.source);
    left.delete(best.source);
  }
  const moved = new Set(sources.values());
  return entries.flatMap(({ file }): ChangedFile[] => {
    const source = sources.get(file);
    if (source) return [{ ...file, status: 'renamed', oldPath: source.path, before: source.before }];
    return moved.has(file) ? [] : [file];
  });
}

function similarity(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0;
  for (const line of one) if (other.has(line)) shared++;
  return shared / Math.max(1, one.size, other.size);
}
