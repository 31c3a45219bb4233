import { createHash } from 'node:crypto';
import type { Change } from '../git/objects.js';
import type { Survey } from '../git/survey.js';

/** A change without its context: for each path and line, how many were added, or removed if negative. Patches add up. */
export type Patch = Map<string, number>;

const LARGEST_COMPARED_FILE = 4 * 1024 * 1024;
/** A squash often comes with a small fix-up, so not every line has to survive it. */
const SURVIVING_SHARE = 0.75;

export async function loadPatches(
  survey: Survey,
  shas: readonly string[],
  paths: ReadonlySet<string>,
): Promise<Map<string, Patch>> {
  const changesOf = (sha: string): Change[] => survey.changes.get(sha)?.filter(({ path }) => paths.has(path)) ?? [];
  const blobs = await survey.blobs(
    shas.flatMap(changesOf).flatMap(({ before, after }) => [before, after]),
    LARGEST_COMPARED_FILE,
  );
  return new Map(shas.map((sha) => [sha, sum(changesOf(sha).map((change) => patchOf(change, blobs)))]));
}

function patchOf({ path, before, after }: Change, blobs: ReadonlyMap<string, Buffer>): Patch {
  const patch: Patch = new Map();
  const tally = (id: string | undefined, sign: number): void => {
    const blob = id === undefined ? undefined : blobs.get(id);
    const lines = blob && !blob.includes(0) ? blob.toString('latin1').split('\n') : [];
    for (const line of lines) if (/[\w\x80-\xff]/.test(line)) add(patch, `${path}\0${line.trim()}`, sign);
  };
  tally(before, -1);
  tally(after, 1);
  // A binary, large or reordered file has no lines to compare, so its versions stand for them.
  if (patch.size === 0) {
    if (before) add(patch, `${path}\0\0${before}`, -1);
    if (after) add(patch, `${path}\0\0${after}`, 1);
  }
  if (patch.size === 0) add(patch, `${path}\0\0mode`, 1);
  return patch;
}

function add(patch: Patch, key: string, amount: number): void {
  const total = (patch.get(key) ?? 0) + amount;
  if (total === 0) patch.delete(key);
  else patch.set(key, total);
}

export function sum(patches: Iterable<Patch | undefined>): Patch {
  const total: Patch = new Map();
  for (const patch of patches) for (const [key, amount] of patch ?? []) add(total, key, amount);
  return total;
}

export function restrictTo(patch: Patch, paths: ReadonlySet<string>): Patch {
  return new Map([...patch].filter(([key]) => paths.has(key.slice(0, key.indexOf('\0')))));
}

/** A context-free patch id. */
export const idOf = (patch: Patch): string =>
  createHash('sha1')
    .update([...patch].map(String).sort().join('\n'))
    .digest('hex');

/** Whether `whole` makes the change of `part`. Added lines decide, since a new base alters what there is to remove. */
export function contains(whole: Patch, part: Patch): boolean {
  const added = [...part].filter(([, amount]) => amount > 0);
  const lines = added.length > 0 ? added : [...part];
  const surviving = lines.filter(([key, amount]) => (whole.get(key) ?? 0) * amount > 0);
  return lines.length > 0 && surviving.length >= SURVIVING_SHARE * lines.length;
}
