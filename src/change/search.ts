import { batched } from '../batched.js';
import { mapAll } from '../collections.js';
import { MissingContent, type Repository } from '../repository/repository.js';
import { isSourcePath } from '../text/file-kinds.js';
import { fold } from '../text/words.js';
import type { Change } from './change.js';
import { isCodeKind, kindOf } from './kinds.js';

const MAX_SEARCHED_FILES = 1500;

/** Where the files that a change leaves alone have a name. */
export interface SearchResult {
  /** The nearest first. */
  paths: string[];
  /** Whether every file of code and config was searched. */
  isComplete: boolean;
}

const foldersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
const extensionOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

/** The unchanged files of code and config. Source in the change's languages and folders comes first. */
function nearestFirst(files: ReadonlyMap<string, string>, change: Change): { path: string; id: string }[] {
  const changed = new Set(change.files.map(({ path }) => path));
  const near = new Set([...changed].flatMap(foldersOf));
  const languages = new Set([...changed].filter(isSourcePath).map(extensionOf));
  const ranked = [...files].flatMap(([path, id]) => {
    const kind = kindOf(path);
    if (changed.has(path) || !isCodeKind(kind) || path.endsWith('.ipynb') || (kind === 'test' && !isSourcePath(path)))
      return [];
    const folders = foldersOf(path);
    const distance = folders.length - 2 * folders.filter((folder) => near.has(folder)).length;
    return [{ path, id, rank: distance + (languages.has(extensionOf(path)) ? 0 : 4) + (kind === 'source' ? 0 : 3) }];
  });
  return ranked.sort((one, other) => one.rank - other.rank);
}

/**
 * Looks for folded names in the rest of a commit. That downloads files, so it is for names that the change itself does
 * not account for. Names asked for together share one pass.
 */
export function searcher(repository: Repository, sha: string, change: Change): (name: string) => Promise<SearchResult> {
  const ask = batched(async (names: readonly string[]) => {
    const files = nearestFirst(await repository.files(sha), change);
    const hits = await mapAll(files, async ({ path, id }, at) => {
      const bytes = at < MAX_SEARCHED_FILES ? await repository.content(id).catch(unlessMissing) : undefined;
      const text = fold(`${path} ${bytes ? Buffer.from(bytes).toString('latin1') : ''}`);
      return { path, names: names.filter((name) => text.includes(name)) };
    });
    const isComplete = files.length <= MAX_SEARCHED_FILES;
    const pathsOf = (name: string): string[] => hits.filter((hit) => hit.names.includes(name)).map(({ path }) => path);
    return new Map(names.map((name) => [name, { paths: pathsOf(name), isComplete }]));
  });
  return async (name) => (await ask(name)) as SearchResult;
}

/** For `catch`: skips a file that the mirror lacks. Those are too large to search anyway. */
function unlessMissing(error: unknown): undefined {
  if (!(error instanceof MissingContent)) throw error;
}
