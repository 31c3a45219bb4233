import { createHash } from 'node:crypto';
import type { FileChange, Repository } from '../repository/repository.js';
import { isBinaryPath } from '../text/file-kinds.js';

/** A change without its context: for each path and line, how many were added, or removed if negative. Patches add up. */
export type Patch = Map<string, number>;

/** A squash often comes with a small fix-up, so not every line has to survive it. */
const SURVIVING_SHARE = 0.75;

export async function readPatch(repository: Repository, changes: readonly FileChange[]): Promise<Patch> {
  return sum(await Promise.all(changes.map((change) => patchOf(repository, change))));
}

async function patchOf(repository: Repository, { path, before, after, isSubmodule }: FileChange): Promise<Patch> {
  const patch: Patch = new Map();
  const isText = !isSubmodule && !isBinaryPath(path);
  const versions = await Promise.all([before, after].map((id) => (id && isText ? repository.content(id) : undefined)));
  const counts = new Map<string, number>();
  for (const [at, bytes] of versions.entries()) {
    const lines = bytes && !bytes.includes(0) ? Buffer.from(bytes).toString('latin1').split('\n') : [];
    for (const line of lines) if (/[\w\x80-\xff]/.test(line)) add(counts, line.trim(), at === 0 ? -1 : 1);
  }
  // A line is a slice of its file, and would keep all of it in memory.
  for (const [line, amount] of counts) patch.set(`${path}\0${digest(line)}`, amount);
  // A binary, large or reordered file has no lines to compare, so its versions stand for them.
  if (patch.size === 0) {
    if (before) add(patch, `${path}\0\0${before}`, -1);
    if (after) add(patch, `${path}\0\0${after}`, 1);
  }
  if (patch.size === 0) add(patch, `${path}\0\0mode`, 1);
  return patch;
}

const digest = (text: string): string => createHash('sha1').update(text).digest('base64');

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
export const idOf = (patch: Patch): string => digest([...patch].map(String).sort().join('\n'));

/** Whether `whole` makes the change of `part`. Added lines decide, since a new base alters what there is to remove. */
export function contains(whole: Patch, part: Patch): boolean {
  const added = [...part].filter(([, amount]) => amount > 0);
  const lines = added.length > 0 ? added : [...part];
  const surviving = lines.filter(([key, amount]) => (whole.get(key) ?? 0) * amount > 0);
  return lines.length > 0 && surviving.length >= SURVIVING_SHARE * lines.length;
}
