import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../collections.js';
import { readEnd } from '../files/read.js';
import { type Checkout, changedFiles } from '../git/checkout.js';
import { Git } from '../git/run.js';
import { digestOf } from '../text/digest.js';
import { isDocumentPath, isSourcePath } from '../text/file-kinds.js';
import type { Run } from './records/runs.js';

const MAX_FILES = 300;
const MAX_BYTES = 1024 * 1024;

const isCode = (path: string): boolean => isSourcePath(path) && !isDocumentPath(path);
const digestAt = (root: string, path: string): string => digestOf(readEnd(join(root, path), MAX_BYTES));

/** Returns HEAD and a digest of each uncommitted source file, so that committing the same code later is no change. */
export async function fingerprint(root: string): Promise<Run['code']> {
  const git = new Git(root);
  const [changed, head] = await Promise.all([changedFiles({ git }), git.attempt(['rev-parse', '--verify', 'HEAD'])]);
  const paths = changed.filter(isCode);
  if (!head || paths.length > MAX_FILES) return undefined;
  return { head, files: Object.fromEntries(paths.map((path) => [path, digestAt(root, path)])) };
}

/** The source files changed since a fingerprint. Deleting an untracked scratch file does not count. */
export async function changedSince(
  checkout: Checkout,
  { head, files }: NonNullable<Run['code']>,
  dirty: readonly string[],
): Promise<string[]> {
  const committed =
    head === checkout.head ? '' : await checkout.git.text(['diff-tree', '-r', '-z', '--name-only', head, 'HEAD']);
  const kept = Object.keys(files).filter((path) => existsSync(join(checkout.root, path)));
  return unique([...dirty, ...committed.split('\0'), ...kept]).filter(
    (path) => isCode(path) && files[path] !== digestAt(checkout.root, path),
  );
}
