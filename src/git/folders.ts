import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** The root of the work tree that holds a folder, found without starting git. */
export function rootOf(directory: string): string | undefined {
  for (let folder = resolve(directory); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** The git directory that a work tree shares with the others, found without starting git. */
export function commonDirectoryOf(root: string): string {
  const follow = (file: string): string =>
    resolve(
      dirname(file),
      readFileSync(file, 'utf8')
        .replace(/^gitdir: /, '')
        .trim(),
    );
  const own = statSync(join(root, '.git')).isFile() ? follow(join(root, '.git')) : join(root, '.git');
  return existsSync(join(own, 'commondir')) ? follow(join(own, 'commondir')) : own;
}
