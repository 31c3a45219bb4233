import { copyFileSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Makes a bare repository that borrows the objects, and the shallow boundary, of the git directory `lender`. */
export function createScratch(parent: string, isSha256: boolean, lender?: string): string {
  const directory = mkdtempSync(join(parent, 'pushproof-'));
  const format = isSha256 ? '[extensions]\nobjectFormat = sha256\n' : '';
  mkdirSync(join(directory, 'objects/info'), { recursive: true });
  mkdirSync(join(directory, 'refs'));
  writeFileSync(join(directory, 'HEAD'), 'ref: refs/heads/none\n');
  writeFileSync(join(directory, 'config'), `[core]\nrepositoryFormatVersion = 1\nbare = true\nfsync = none\n${format}`);
  if (lender) {
    writeFileSync(join(directory, 'objects/info/alternates'), `${join(lender, 'objects')}\n`);
    if (existsSync(join(lender, 'shallow'))) copyFileSync(join(lender, 'shallow'), join(directory, 'shallow'));
  }
  return directory;
}
