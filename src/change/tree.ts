import { groupBy, memoised } from '../collections.js';

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** Joins two paths. Undefined if the result is outside the repository. */
export function joinPath(folder: string, relative: string): string | undefined {
  const parts: string[] = [];
  for (const part of `${folder}/${relative}`.split('/')) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** The paths of a commit, by folder. */
export class Tree {
  private readonly byFolder: ReadonlyMap<string, string[]>;
  private readonly folders = new Set<string>();

  constructor(readonly paths: readonly string[]) {
    this.byFolder = groupBy(paths, folderOf);
    for (const folder of this.byFolder.keys())
      for (let each = folder; each && !this.folders.has(each); each = folderOf(each)) this.folders.add(each);
  }

  filesIn(folder: string): readonly string[] {
    return this.byFolder.get(folder) ?? [];
  }

  hasFolder(folder: string): boolean {
    return folder === '' || this.folders.has(folder);
  }

  /** The files at this path, with any extension or none. */
  withStem(stem: string): string[] {
    return this.filesIn(folderOf(stem)).filter((path) => path === stem || path.startsWith(`${stem}.`));
  }

  /** The folders whose path is, or ends with, this one. */
  readonly foldersEndingIn = memoised((tail: string): readonly string[] =>
    [...this.folders].filter((folder) => folder === tail || folder.endsWith(`/${tail}`)),
  );
}
