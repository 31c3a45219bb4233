import type { Change, ChangedFile } from '../change/change.js';
import { isCodeKind, isDatasetPath } from '../change/kinds.js';
import type { Subject } from '../report/types.js';
import { isSourcePath } from '../text/file-kinds.js';
import { partsOf } from './spelling.js';
import { filesNamedBy } from './types.js';

/** Whether a name is capitalised like a class. */
export const isTypeName = (text: string): boolean => /^[A-Z].*[a-z]/.test(partsOf(text).at(-1) ?? '');

const holdsCode = ({ path, kind }: ChangedFile): boolean => isCodeKind(kind) && !isDatasetPath(path);

/** Whether a file could confirm a subject, going by its path alone. */
function couldShow(file: ChangedFile, subject: Subject, change: Change): boolean {
  const { path, kind } = file;
  const named = filesNamedBy(subject, change);
  if (named.size > 0 && subject.kind !== 'scope') return named.has(file);
  if (subject.kind === 'tests') return kind === 'test' || kind === 'source';
  if (subject.kind === 'version') return kind === 'lock' || kind === 'data' || kind === 'source';
  const isCode = subject.kind === 'name' && (subject.isDeclaration || isTypeName(subject.text));
  // Where only tables and documents change, a column or a heading is all that a name can be.
  const mayBeColumn = subject.kind === 'name' && !/[a-z][A-Z]|\(/.test(subject.text) && !change.files.some(holdsCode);
  return isCode ? holdsCode(file) && isSourcePath(path) : holdsCode(file) || mayBeColumn;
}

/** The limit that kept a file from being read, if that file could settle the subject. */
export const limitFor = (subject: Subject, change: Change): string | undefined =>
  change.files.find((file) => file.limit && couldShow(file, subject, change))?.limit;
