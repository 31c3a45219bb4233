import { defined } from '../collections.js';
import type { Change } from '../repository/repository.js';
import type { Mirror } from './mirror.js';
import type { TreePair } from './objects.js';
import { readTreeDiffs } from './objects.js';

/** The files that differ in each pair of trees. Where it can, it fetches only the folders that differ. */
export async function readChanges(mirror: Mirror, pairs: readonly TreePair[]): Promise<Change[][]> {
  if (pairs.length === 0) return [];
  const isDeep = !mirror.loadsTreesSingly;
  const ids = defined(pairs.flat());
  await (isDeep ? mirror.loadWholeTrees(ids) : mirror.loadObjects(ids));
  const diffs = await readTreeDiffs(mirror.git, pairs, isDeep);
  const keyOf = ({ before, after }: Change): string => `${before} ${after}`;
  const folders = new Map(
    diffs.flat().flatMap((each) => (each.isFolder ? [[keyOf(each), [each.before, each.after] as const]] : [])),
  );
  const below = await readChanges(mirror, [...folders.values()]);
  const inside = new Map([...folders.keys()].map((key, at) => [key, below[at] ?? []]));
  return diffs.map((diff) =>
    diff.flatMap((entry) =>
      entry.isFolder
        ? (inside.get(keyOf(entry)) ?? []).map((each) => ({ ...each, path: `${entry.path}/${each.path}` }))
        : entry,
    ),
  );
}
