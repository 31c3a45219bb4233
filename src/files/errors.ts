import { CheckError, codeOf } from '../errors.js';
import { quote } from '../text/quote.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist; check the path',
  EISDIR: 'is a folder; name a file in it',
  EACCES: 'is not open to you; check its permissions',
};

export const fileError = (path: string, error: unknown): CheckError =>
  new CheckError(
    `The file ${quote(path, 200)} ${CAUSES[codeOf(error) ?? ''] ?? `could not be used (${codeOf(error)})`}.`,
  );
