import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from './files.js';
import { VENDORED_ACTION, WORKFLOWS } from './workflow.js';

/** Each file of the Action's copy, with its bytes. None is under `dist`, which most repositories ignore. */
export function actionFiles(packageRoot: string): [path: string, bytes: Buffer][] {
  const read = (path: string): Buffer => readFileSync(join(packageRoot, path));
  const grammars = readdirSync(join(packageRoot, 'dist/grammars')).map((name) => `grammars/${name}`);
  const files: [string, Buffer][] = [
    ['action.yml', Buffer.from(String(read('action.yml')).replace(/^ {2}main: dist\//m, '  main: '))],
    // A repository may convert the line ends of every file that it does not know.
    ['.gitattributes', Buffer.from('*.gz binary\n')],
    ...['action.cjs', 'LICENSES.txt', ...grammars].map((name): [string, Buffer] => [name, read(`dist/${name}`)]),
  ];
  return files.map(([name, bytes]) => [`${VENDORED_ACTION}/${name}`, bytes]);
}

export function removeUnusedCopy(files: Files, packageRoot: string): void {
  if (WORKFLOWS.some((path) => files.read(path)?.includes(VENDORED_ACTION))) return;
  for (const [path] of actionFiles(packageRoot)) files.remove(path);
}
