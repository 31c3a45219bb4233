import ignore from 'ignore';
import { filterAll, mapAll, memoised, unique } from '../collections.js';
import type { Repository } from '../repository/repository.js';
import { decodeSource } from '../text/decode.js';
import type { Change, ChangedFile } from './change.js';
import { type Resolved, resolveImport } from './resolvers.js';
import { folderOf, Tree } from './tree.js';
import type { Import } from './version.js';

export interface BrokenImport {
  file: ChangedFile;
  line: number;
  source: string;
  /** Set where the file is there and lacks this name. */
  name?: string;
  /** The file that was looked for, or in. */
  target: string;
}

/** Their imports are not meant to resolve here. */
const SAMPLES = /(?:^|\/)_*(?:fixtures?|testdata|test[_-]data|templates?|snapshots?|snippets?|cases|docs?)_*\//i;
const BUILT =
  /(?:^|[/._-])(?:dist|build|out|gen|generated|autogen|pb2?|grpc|node_modules|target|vendor|third_party)(?:[/._-]|$)|(?:^|\/)(?:[.+]\w|_?version\b|\$types|R$|BuildConfig$|databinding)/i;
/** Matches a module that re-exports names which are not in its own text. */
const REEXPORTS = /export (?:type )?\*|import \*|export =|module\.exports|__getattr__|__exportStar|globals\(\)/;
const MAX_IMPORTS = 500;
const MAX_FILES_OF_A_MODULE = 200;

/** The imports that a change brings, of files or names that the commit `sha` should have and lacks. */
export async function brokenImports(repository: Repository, sha: string, change: Change): Promise<BrokenImport[]> {
  const fresh = change.files
    .filter(({ path, kind }) => (kind === 'source' || kind === 'test') && !SAMPLES.test(path))
    .flatMap((file) => newImports(file).map((each) => ({ file, ...each })))
    .slice(0, MAX_IMPORTS);
  if (fresh.length === 0) return [];
  const files = await repository.files(sha);
  const tree = new Tree([...files.keys()]);
  const changed = new Map(change.files.map(({ path, after }) => [path, after?.text]));
  const textOf = memoised(async (path: string) => {
    const bytes = changed.get(path) === undefined ? await repository.content(files.get(path) ?? '') : undefined;
    return bytes ? decodeSource(bytes) : changed.get(path);
  });
  const isIgnored = async (target: string, from: string): Promise<boolean> => {
    const lists = [...files.keys()].filter(
      (path) => /(?:^|\/)\.gitignore$/.test(path) && target.startsWith(path.slice(0, -10)),
    );
    const matching = await filterAll(lists, async (path) => {
      const list = ignore({ allowRelativePaths: true }).add((await textOf(path)) ?? '');
      const ignores = (name: string): boolean => list.ignores(name.slice(path.length - 10));
      // Leave out extensions that are ignored everywhere, such as compiled `*.js`.
      const ends = ['.ts', '.js', '.json', '.py'].filter(
        (end) => from.endsWith(end) || !ignores(`${target}-other${end}`),
      );
      return ['', '/', ...ends].some((end) => ignores(target + end));
    });
    return matching.length > 0;
  };
  const lackedName = async ({ paths, names }: Resolved): Promise<string | undefined> => {
    if (names.length === 0 || paths.length > MAX_FILES_OF_A_MODULE) return undefined;
    const texts = await Promise.all(paths.map(textOf));
    if (texts.some((text) => text === undefined || REEXPORTS.test(text))) return undefined;
    return names.find((name) => !texts.some((text) => text?.includes(name)));
  };
  return mapAll(fresh, async ({ file, line, ...imported }) => {
    const resolved = resolveImport(file.path, imported, tree, change);
    if (!resolved || BUILT.test(resolved.target.slice(commonFolder(file.path, resolved.target)))) return undefined;
    const name = resolved.paths.length > 0 ? await lackedName(resolved) : undefined;
    if (resolved.paths.length > 0 && !name) return undefined;
    const target =
      name && resolved.paths.length > 1 ? folderOf(resolved.paths[0] ?? '') : (resolved.paths[0] ?? resolved.target);
    if (await isIgnored(resolved.target, file.path)) return undefined;
    return !name && isMadeByBuild(file.path, imported.source, resolved.target, change)
      ? undefined
      : { file, line, source: imported.source, name, target };
  });
}

/** Whether the base had the same import and no such file either, so that the build must generate it. */
function isMadeByBuild(from: string, source: string, target: string, { files }: Change): boolean {
  // From another folder, the same relative import means another file.
  const isRelative = source.startsWith('.') || from.endsWith('.rs');
  const peers = files.filter(
    ({ path, status }) => status !== 'renamed' && (!isRelative || folderOf(path) === folderOf(from)),
  );
  return (
    peers.some(({ before }) => before?.imports.some((each) => each.source === source)) &&
    !files.some(({ status, path, oldPath }) => (oldPath ?? (status === 'deleted' ? path : ''))?.startsWith(target))
  );
}

/** The length of the folder that two paths share. */
const commonFolder = (one: string, other: string): number => {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return one.lastIndexOf('/', at - 1) + 1;
};

function newImports({ before, after }: ChangedFile): Import[] {
  return (after?.imports ?? []).flatMap((each) => {
    const old = before?.imports.filter(({ source }) => source === each.source) ?? [];
    const names = unique(each.names).filter(
      (name) => name !== 'default' && !old.some((known) => known.names.includes(name)),
    );
    return each.source && !each.isOptional && (old.length === 0 || names.length > 0) ? [{ ...each, names }] : [];
  });
}
