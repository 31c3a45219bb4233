import { lstatSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Checkout, changedFiles } from './checkout.js';
import { Git } from './run.js';
import { createScratch } from './scratch.js';

const MAX_BYTES = 64 * 1024 * 1024;
const HOW_FILES_ARE_READ = /^core\.(?:autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode)$/;

/**
 * Commits the working tree in a scratch repository, and runs `work` on that. Undefined if too much has changed, or if
 * a submodule has, since no commit here would hold its files.
 */
export async function withSnapshot<T>(
  checkout: Checkout,
  work: (snapshot: Checkout) => Promise<T>,
): Promise<T | undefined> {
  const { root, head } = checkout;
  const paths = await changedFiles(checkout);
  const files = paths.map((path) => lstatSync(join(root, path), { throwIfNoEntry: false }));
  // Each file costs a block, however small it is.
  const bytes = files.reduce((sum, file) => sum + Math.max(file?.size ?? 0, 4096), 0);
  if (!head || bytes > MAX_BYTES || files.some((file) => file?.isDirectory())) return undefined;
  const { directory, remove } = createScratch(tmpdir(), head.length === 64, checkout.commonDirectory);
  const git = new Git(root, {
    config: [
      ...checkout.config.filter(([key]) => HOW_FILES_ARE_READ.test(key)),
      ['core.fsmonitor', 'false'],
      ['user.name', 'pushproof'],
      ['user.email', 'pushproof@localhost'],
    ],
    variables: { GIT_DIR: directory, GIT_WORK_TREE: root },
    log: checkout.git.log,
  });
  try {
    await git.text(['read-tree', head]);
    await git.text(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], {
      input: [[...paths, ''].join('\0')],
    });
    const tree = (await git.text(['write-tree', '--missing-ok'])).trim();
    const commit = (await git.text(['commit-tree', tree, '-p', head, '-m', 'The working tree'])).trim();
    return await work({ ...checkout, git, commonDirectory: directory, head: commit, config: [] });
  } finally {
    remove();
  }
}
