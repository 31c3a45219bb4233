import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEnd } from '../../files/read.js';
import { MAX_BYTES } from '../../text/limits.js';
import { listed } from '../../text/quote.js';
import type { InitFiles } from './files.js';
import { wasReleased } from './record.js';
import { VENDORED_ACTION, WORKFLOW_FOLDERS } from './workflow.js';

/** Each file of the Action's copy, with its bytes. None is under `dist`, which most repositories ignore. */
function actionFiles(packageRoot: string): [path: string, bytes: Buffer][] {
  const read = (path: string): Buffer => readFileSync(join(packageRoot, path));
  const grammars = readdirSync(join(packageRoot, 'dist/grammars')).map((name) => `grammars/${name}`);
  const files: [string, Buffer][] = [
    ['action.yml', Buffer.from(String(read('action.yml')).replace(/^ {2}main: dist\//m, '  main: '))],
    // A repository may convert the line ends of every file that it does not know.
    ['.gitattributes', Buffer.from('*.gz binary\n*.bin binary\n')],
    ...['action.cjs', 'LICENSES.txt', 'reader.bin', ...grammars].map((name): [string, Buffer] => [
      name,
      read(`dist/${name}`),
    ]),
  ];
  return files.map(([name, bytes]) => [`${VENDORED_ACTION}/${name}`, bytes]);
}

/** Whether any workflow or action, ours or not, uses the vendored Action. */
const isUsed = (files: InitFiles): boolean =>
  [...WORKFLOW_FOLDERS, '.github/actions']
    .flatMap((folder) => files.under(folder))
    .filter((path) => /\.ya?ml$/.test(path) && !path.startsWith(`${VENDORED_ACTION}/`))
    .some((path) => new RegExp(`${VENDORED_ACTION}(?![\\w-])`).test(readEnd(files.pathOf(path), MAX_BYTES)));

/** Keeps the copy of the Action current while a workflow uses it, and deletes it after. An edited copy is left whole. */
export function syncCopy(files: InitFiles, packageRoot: string, { isRemoval = false } = {}): string[] {
  const [present, isNeeded] = [files.under(VENDORED_ACTION), isUsed(files)];
  if (isNeeded ? isRemoval : present.length === 0) return [];
  const wanted = new Map(actionFiles(packageRoot));
  const ours = present.filter((path) => wanted.has(path) || files.wasWritten(path));
  const edited = ours.filter(
    (path) => !files.isUnedited(path, (content) => wasReleased(content) || wanted.get(path)?.equals(content) === true),
  );
  if (edited.length > 0)
    return [`${listed(edited)} was edited, so the copy of the Action was left as it is. Delete it for a new one.`];
  for (const path of ours) if (!isNeeded || !wanted.has(path)) files.remove(path);
  for (const [path, bytes] of isNeeded ? wanted : []) files.own(path, bytes);
  return [];
}
