import { groupBy, mapAll, memoisedWeakly, unique } from '../collections.js';
import { CheckError } from '../errors.js';
import type { FileChange, Repository } from '../repository/repository.js';
import { decodeSource } from '../text/decode.js';
import { isSourcePath } from '../text/file-kinds.js';
import type { ChangedFile } from './change.js';
import { FILE_KINDS, holdsSecrets, isCodeKind, isDatasetPath, kindOf, looksGenerated, withoutValues } from './kinds.js';
import { linesOnlyIn } from './lines.js';
import { codeParser } from './parse/code.js';
import { dataParser, isDataPath } from './parse/data.js';
import { languageOf } from './parse/languages.js';
import { scanLines } from './parse/lines.js';
import type { Parse } from './parse/syntax.js';
import { pairRenames } from './renames.js';
import { Version } from './version.js';

const MIB = 1024 * 1024;
/** Per kind of file, so that a thousand documents cannot crowd out the tests. */
const MAX_FILES = 1000;
/** A changed line costs far more memory than its text. */
const MAX_CHANGED_LINES = 300_000;
/** For all the changes of one run. Rows cost the most memory, and must not use up what code needs. */
const MAX_READ_BYTES = { spent: 48 * MIB, rows: 4 * MIB };
const MAX_PARSED_BYTES = 8 * MIB;
const MAX_PARSED_FILE_BYTES = MIB / 2;

const LIMITS = {
  large: 'a changed file is over 2 MiB',
  spent: 'the changed files hold over 48 MiB',
  rows: 'the changed tables and logs hold over 4 MiB',
  many: 'the change has over 1,000 files of one kind',
  long: 'the change has over 300,000 changed lines',
};
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

type Unread = keyof typeof LIMITS | 'opaque';

/** Reads each version of a file once, within one budget. */
class VersionReader {
  private readonly versions = new Map<string, Promise<Version | Unread>>();
  private readonly room = { ...MAX_READ_BYTES };
  private parsed = 0;

  constructor(private readonly repository: Repository) {}

  get(id: string, path: string, isCode: boolean): Promise<Version | Unread> {
    const key = `${id} ${isCode} ${path.slice(path.lastIndexOf('.'))}`;
    const version = this.versions.get(key) ?? this.load(id, path, isCode);
    this.versions.set(key, version);
    return version;
  }

  private async load(id: string, path: string, isCode: boolean): Promise<Version | Unread> {
    const bytes = await this.repository.content(id);
    if (!bytes) return 'large';
    const budget = isDatasetPath(path) ? 'rows' : 'spent';
    this.room[budget] -= bytes.length;
    if (this.room[budget] < 0) return budget;
    // Source with a NUL in it is still source.
    const text = decodeSource(bytes).replaceAll('\0', isSourcePath(path) || isDataPath(path) ? '' : '\0');
    if (text.includes('\0') || text.startsWith(LFS_POINTER)) return 'opaque';
    if (!isCode) return new Version(text);
    const parse = await this.parserFor(text, path);
    return new Version(text, () => {
      try {
        return parse?.(text) ?? scanLines(text, path);
      } catch (error) {
        // A grammar that is not installed is our fault. Anything else is the file's, and lines stand in.
        if (error instanceof CheckError) throw error;
        return scanLines(text, path);
      }
    });
  }

  private async parserFor(text: string, path: string): Promise<Parse | undefined> {
    const language = languageOf(path);
    if ((!language && !isDataPath(path)) || text.length > MAX_PARSED_FILE_BYTES || looksGenerated(text))
      return undefined;
    this.parsed += text.length;
    if (this.parsed > MAX_PARSED_BYTES) return undefined;
    return language ? codeParser(language) : dataParser(path);
  }
}

const readerOf = memoisedWeakly((repository: Repository) => new VersionReader(repository));

/** Reads the files of a change, the most telling first, and follows their renames. */
export async function readFiles(
  repository: Repository,
  entries: readonly (FileChange & { sha: string })[],
  mayParse = true,
): Promise<ChangedFile[]> {
  const reader = readerOf(repository);
  const byKind = groupBy(entries, ({ path }) => kindOf(path));
  const ranked = FILE_KINDS.flatMap((kind) => byKind.get(kind)?.map((entry) => ({ ...entry, kind })) ?? []);
  const withinLimit = new Set(
    [...byKind.values()].flatMap((some) => unique(some.map(({ path }) => path)).slice(0, MAX_FILES)),
  );
  const files = await mapAll(ranked, async ({ path, sha, kind, isSubmodule, ...ids }) => {
    const status = !ids.before ? 'added' : ids.after ? 'modified' : 'deleted';
    const file: ChangedFile = { path, sha, kind, status, added: [], removed: [] };
    const read = (id?: string): Promise<Version | Unread> | Version | Unread | undefined => {
      if (!id) return undefined;
      // A submodule's version is a hash, which a report may give.
      if (isSubmodule) return new Version(id);
      return kind === 'binary'
        ? 'opaque'
        : withinLimit.has(path)
          ? reader.get(id, path, mayParse && isCodeKind(kind))
          : 'many';
    };
    const [before, after] = await Promise.all([read(ids.before), read(ids.after)]);
    const unread = [before, after].find((each) => typeof each === 'string');
    if (unread === 'opaque' || isSubmodule) file.isOpaque = true;
    else if (unread) file.limit = LIMITS[unread];
    if (typeof before !== 'string' && typeof after !== 'string') Object.assign(file, { before, after });
    if ([file.before, file.after].some((each) => each && holdsSecrets(path, each.text))) {
      const hide = (each?: Version): Version | undefined => each && new Version(withoutValues(each.text));
      Object.assign(file, { isSecret: true, isOpaque: true, before: hide(file.before), after: hide(file.after) });
    }
    if (kind === 'source' && looksGenerated((file.after ?? file.before)?.text ?? '')) file.kind = 'generated';
    return { file, id: ids.after ?? ids.before ?? '' };
  });
  let room = MAX_CHANGED_LINES;
  return pairRenames(files).map((file) => {
    const [added, removed] =
      room > 0 ? [linesOnlyIn(file.after, file.before), linesOnlyIn(file.before, file.after)] : [[], []];
    const isRead = room > 0 || !(file.before ?? file.after);
    room -= added.length + removed.length;
    return Object.assign(
      file,
      { added, removed },
      !isRead && { before: undefined, after: undefined, limit: LIMITS.long },
    );
  });
}
