// How each language finds the file that an import means. Nothing is resolved that a package could supply.
import type { Change } from './change.js';
import { kindOf } from './kinds.js';
import { folderOf, joinPath, type Tree } from './tree.js';
import type { Import } from './version.js';

export interface Resolved {
  /** Where the file should be, without its extension. */
  target: string;
  /** The files that are there. None, where it is missing. */
  paths: readonly string[];
  /** What those files must have. */
  names: readonly string[];
}

type Imported = Pick<Import, 'source' | 'names' | 'start'>;
type Resolver = (from: string, imported: Imported, tree: Tree, change: Change) => Resolved | undefined;

/** Resolves to a file with that stem, or a folder's entry file. Undefined for a folder that has none. */
function moduleAt(
  target: string | undefined,
  entry: string,
  names: readonly string[],
  tree: Tree,
): Resolved | undefined {
  if (target === undefined) return undefined;
  const paths = [...tree.withStem(target), ...tree.withStem(target ? `${target}/${entry}` : entry)];
  return paths.length === 0 && tree.hasFolder(target) ? undefined : { target, paths, names };
}

const firstFound = (all: readonly (Resolved | undefined)[]): Resolved | undefined =>
  all.includes(undefined) ? undefined : all[0] && { ...all[0], paths: all.flatMap((each) => each?.paths ?? []) };

const codeOf = (from: string, { files }: Change): string => files.find(({ path }) => path === from)?.after?.code ?? '';

const script: Resolver = (from, { source, names }, tree) => {
  const stem = source.replace(/[?#].*$|\.[cm]?[jt]sx?$/, '');
  const isScript = (path: string): boolean => /\.[cm]?[jt]sx?$/.test(path);
  const at = (target?: string): Resolved | undefined => {
    const found = moduleAt(target, 'index', names, tree);
    // A test beside its module shares its stem.
    const paths = found?.paths.filter(
      (path) => path === target || !/\.(?:test|spec|stories|bench)\.\w+$/.test(path.slice(target?.length)),
    );
    return found && paths && { ...found, paths, names: paths.some(isScript) && paths.length < 4 ? names : [] };
  };
  if (/^\.\.?(?:\/|$)/.test(source)) return at(joinPath(folderOf(from), stem));
  // An alias for the package's source folder.
  const [, folder, name] = /^[@~]\/(.+)\/([^/]+)$/.exec(stem) ?? [];
  return folder ? firstFound(tree.foldersEndingIn(folder).map((each) => at(`${each}/${name}`))) : undefined;
};

const python: Resolver = (from, { source, names }, tree) => {
  const [, dots = '', dotted = ''] = /^(\.*)(.*)$/s.exec(source) ?? [];
  const [top = '', ...rest] = dotted.split('.');
  const isPackage = (folder: string): boolean => tree.withStem(`${folder}/__init__`).length > 0;
  const at = (target?: string): Resolved | undefined => {
    if (target === undefined) return undefined;
    // In `from package import name`, the name may be a module.
    const others = names.filter(
      (name) => tree.withStem(`${target}/${name}`).length === 0 && !tree.hasFolder(`${target}/${name}`),
    );
    const found = moduleAt(target, '__init__', others, tree);
    if (found) return found.paths.every((path) => /\.pyi?$/.test(path)) ? found : { ...found, names: [] };
    // Without its `__init__`, a folder inside a package offers only its modules.
    const isBare = isPackage(folderOf(target)) && tree.filesIn(target).some((path) => path.endsWith('.py'));
    return isBare && others[0] ? { target: `${target}/${others[0]}`, paths: [], names: [] } : undefined;
  };
  if (dots) return at(joinPath(folderOf(from), `${'../'.repeat(dots.length - 1)}${dotted.replaceAll('.', '/')}`));
  const targetIn = (root: string): string => [root, ...rest].join('/');
  // Anywhere else, it may be a namesake of a library. A library can add to a namespace, but not to a package in it.
  const roots = tree
    .foldersEndingIn(top)
    .filter(
      (folder) =>
        (isPackage(folder) || isPackage(folderOf(targetIn(folder)))) &&
        !isPackage(folderOf(folder)) &&
        (folder === top || kindOf(`${folderOf(folder)}/a.py`) !== 'test'),
    );
  return firstFound(
    roots
      .map(targetIn)
      .filter((target) => tree.hasFolder(folderOf(target)))
      .map(at),
  );
};

const rust: Resolver = (from, { source, start }, tree, change) => {
  const code = codeOf(from, change);
  if (
    !/^(?:pub(?:\(\w+\))? )?mod /.test(code.slice(start, start + 20)) ||
    /#\[(?:path|cfg_attr)[^;]*$/.test(code.slice(Math.max(0, start - 200), start))
  )
    return undefined;
  const name = source.replace(/^r#/, '');
  // Inside an inline module, the file is further down.
  if (code[start - 1] === ' ') return undefined;
  const folders = [folderOf(from), from.replace(/\.rs$/, '')];
  return firstFound(folders.map((folder) => moduleAt(joinPath(folder, name), 'mod', [], tree)));
};

const go: Resolver = (_from, { source }, tree, { slugs }) => {
  const [, slug = '', target = ''] = /^[^/]+\/([^/]+\/[^/]+)(?:\/v\d+)?\/(.+)$/.exec(source) ?? [];
  const isMissing =
    tree.hasFolder(folderOf(target)) && tree.foldersEndingIn(target).length === 0 && !/(?:^|\/)v\d+$/.test(target);
  return slugs.includes(slug.toLowerCase()) && isMissing ? { target, paths: [], names: [] } : undefined;
};

const jvm: Resolver = (_from, { source }, tree) => {
  const parts = source.split('.');
  const at = parts.findIndex((part) => /^[A-Z]/.test(part));
  const [folder, name = ''] = [parts.slice(0, at).join('/'), parts.at(at)];
  const paths = tree
    .foldersEndingIn(folder)
    .flatMap((each) => tree.filesIn(each))
    .filter((path) => /\.(?:java|kt|scala|groovy|aidl)$/.test(path));
  const isOwn =
    paths.some((path) => /(?:^|\/)(?:main|\w+Main)\//.test(path)) && !/^(?:javax?|androidx?|kotlinx?)\./.test(source);
  if (!isOwn || paths.some((path) => path.includes(`/${name}.`))) return undefined;
  return { target: `${folderOf(paths[0] ?? '')}/${name}`, paths, names: [name] };
};

const c: Resolver = (from, { source }, tree) => {
  const [folder, name] = [folderOf(source), source.slice(source.lastIndexOf('/') + 1)];
  const beside = joinPath(folderOf(from), source);
  const folders = folder && !source.startsWith('.') ? tree.foldersEndingIn(folder) : [];
  const stem = `/${name.replace(/\.\w+$/, '')}.`;
  if (!beside || (!source.startsWith('.') && folders.length === 0)) return undefined;
  // A template or a schema of the same name stands for what is made from it.
  const paths = tree.paths.filter((path) => `/${path}`.includes(stem) && !/\.(?:c|cc|cpp|cu)$/.test(path));
  return { target: folders[0] ? `${folders[0]}/${name}` : beside, paths, names: [] };
};

const ruby: Resolver = (from, { source, start }, tree, change) => {
  if (source.includes('#{')) return undefined;
  const stem = source.replace(/\.rb$/, '');
  if (codeOf(from, change).startsWith('require_relative', start))
    return moduleAt(joinPath(folderOf(from), stem), 'none', [], tree);
  const folders = stem.includes('/') ? tree.foldersEndingIn(`lib/${folderOf(stem)}`) : [];
  return firstFound(
    folders.map((folder) => moduleAt(`${folder}${stem.slice(stem.lastIndexOf('/'))}`, 'none', [], tree)),
  );
};

const RESOLVERS: readonly [RegExp, Resolver][] = [
  [/\.[cm]?[jt]sx?$/, script],
  [/\.pyi?$/, python],
  [/\.rs$/, rust],
  [/\.go$/, go],
  [/\.(?:java|kt)$/, jvm],
  [/\.(?:[ch](?:pp|xx)?|cc|hh|cuh?)$/, c],
  [/\.(?:rb|rake)$/, ruby],
];

/** Resolves an import to files of the repository. Undefined if it may be of a library. */
export const resolveImport: Resolver = (from, ...rest) =>
  RESOLVERS.find(([paths]) => paths.test(from))?.[1](from, ...rest);
