import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

/** Makes a bare repository that borrows the objects and shallow boundary of `objectSource`. It is removed on exit. */
export function createScratch(
  parent: string,
  isSha256: boolean,
  objectSource?: string,
  keepsBoundary = true,
): { directory: string; remove(): void } {
  const directory = mkdtempSync(join(parent, 'pushproof-'));
  const format = isSha256 ? '[extensions]\nobjectFormat = sha256\n' : '';
  mkdirSync(join(directory, 'objects/info'), { recursive: true });
  mkdirSync(join(directory, 'refs'));
  writeFileSync(join(directory, 'HEAD'), 'ref: refs/heads/none\n');
  writeFileSync(join(directory, 'config'), `[core]\nrepositoryFormatVersion = 1\nbare = true\nfsync = none\n${format}`);
  if (objectSource) {
    writeFileSync(join(directory, 'objects/info/alternates'), `${join(objectSource, 'objects')}\n`);
    if (keepsBoundary && existsSync(join(objectSource, 'shallow')))
      copyFileSync(join(objectSource, 'shallow'), join(directory, 'shallow'));
  }
  const erase = (): void => rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  const forget = onExit(erase);
  return {
    directory,
    remove() {
      forget();
      erase();
    },
  };
}

export function shallowCommits(gitDirectory: string): Set<string> {
  const file = join(gitDirectory, 'shallow');
  return new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);
}
