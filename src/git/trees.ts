import { defined } from '../collections.js';
import type { Change } from '../repository/repository.js';
import type { Mirror } from './mirror.js';
import { readTreeDiffs } from './objects.js';

/** A first commit has no tree before it. */
export type TreePair = readonly [before: string | undefined, after: string];

/** The files that differ in each pair of trees. */
export async function readChanges(mirror: Mirror, pairs: readonly TreePair[]): Promise<Change[][]> {
  await mirror.loadWholeTrees(defined(pairs.flat()));
  return readTreeDiffs(mirror.git, pairs);
}
