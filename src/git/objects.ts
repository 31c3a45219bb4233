import { CheckError } from '../errors.js';
import type { Commit, FileChange, Identity } from '../repository/repository.js';
import { objectId } from '../text/digest.js';
import type { Git, GitConfig } from './run.js';

const COMMIT_FIELDS = ['%H', '%T', '%an', '%ae', '%cn', '%at', '%ct', '%s', '%B'];
const SUBMODULE = '160000';
/** One line of `diff-tree -z`: a pair of trees, or a change below it. */
const DIFF_RECORD = /(\w+ \w+)\n|:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)\0/gy;

async function formatCommits(
  git: Git,
  shas: readonly string[],
  fields: readonly string[],
  config?: GitConfig,
): Promise<string[][]> {
  if (shas.length === 0) return [];
  const format = `--format=%x00${fields.join('%x00')}%x00`;
  const output = await git.text(['rev-list', '--no-walk=unsorted', '--encoding=UTF-8', format, '--stdin'], {
    input: shas,
    config,
  });
  const values = output.split('\0');
  const rows: string[][] = [];
  for (let at = 1; at + fields.length <= values.length; at += fields.length + 1)
    rows.push(values.slice(at, at + fields.length));
  return rows;
}

export async function readCommits(git: Git, shas: readonly string[]): Promise<Commit[]> {
  return (await formatCommits(git, shas, COMMIT_FIELDS)).map((row) => {
    const [sha = '', tree = '', author = '', email = '', committer = '', authored, committed] = row;
    const [subject = '', message = ''] = row.slice(-2);
    const [authoredAt, committedAt] = [Number(authored) * 1000, Number(committed) * 1000];
    return { sha, tree, author, email, committer, authoredAt, committedAt, subject, message };
  });
}

/** Each commit's author under the `.mailmap` with this id. */
export async function readMappedAuthors(
  git: Git,
  shas: readonly string[],
  mailmap: string,
): Promise<Map<string, Identity>> {
  const rows = await formatCommits(git, shas, ['%H', '%aN', '%aE'], [['mailmap.blob', mailmap]]);
  return new Map(rows.map(([sha = '', author = '', email = '']) => [sha, { author, email }]));
}

/** The empty tree's id, in the same hash algorithm as `id`. */
const emptyTreeLike = (id: string): string => objectId('tree', new Uint8Array(), id);

/** A root commit has no tree before it. */
export type TreePair = readonly [before: string | undefined, after: string];

/** The files that differ in each pair. */
export async function readTreeDiffs(git: Git, pairs: readonly TreePair[]): Promise<FileChange[][]> {
  const input = pairs.map(([before, after]) => `${before ?? emptyTreeLike(after)} ${after}`);
  const output = await git.text(['diff-tree', '--stdin', '-r', '-z', '--no-renames', '--ignore-submodules=none'], {
    input,
  });
  const diffs: FileChange[][] = [];
  const version = (id = ''): string | undefined => (/^0+$/.test(id) ? undefined : id);
  for (const [, pair, oldMode, newMode, before, after, path = ''] of output.matchAll(DIFF_RECORD)) {
    const isSubmodule = oldMode === SUBMODULE || newMode === SUBMODULE;
    if (pair) diffs.push([]);
    else diffs.at(-1)?.push({ path, before: version(before), after: version(after), isSubmodule });
  }
  // Git passes over a tree that it lacks, which must not read as "nothing changed".
  if (diffs.length !== pairs.length) throw new CheckError('A tree of the remote could not be read; run again.');
  return diffs;
}

export async function readLastChange(git: Git, path: string, tip: string): Promise<string | undefined> {
  return (await git.attempt(['rev-list', '--max-count=1', tip, '--', path])) || undefined;
}

export interface Listing {
  /** Each file's id. */
  files: Map<string, string>;
  /** The files that are symbolic links. */
  links: Set<string>;
}

/** All files below a tree, or its own entries of the given names. */
export async function readTree(git: Git, tree: string, paths: readonly string[] = []): Promise<Listing> {
  const output = await git.text([
    'ls-tree',
    ...(paths.length > 0 ? [] : ['-r']),
    '-z',
    '--full-tree',
    tree,
    '--',
    ...paths,
  ]);
  const entries = output.split('\0').filter(Boolean);
  const pathOf = (entry: string): string => entry.slice(entry.indexOf('\t') + 1);
  return {
    files: new Map(entries.map((entry) => [pathOf(entry), entry.split(/[ \t]/)[2] ?? ''])),
    links: new Set(entries.filter((entry) => entry.startsWith('120000')).map(pathOf)),
  };
}

/** The commits here that these hashes or abbreviations name. Asking fetches nothing, even in a partial clone. */
export async function presentCommits(git: Git, names: readonly string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const output = await git.text(
    ['rev-list', '--no-walk=unsorted', '--ignore-missing', '--missing=allow-any', '--stdin'],
    { input: names },
  );
  return output.split('\n').filter(Boolean);
}

/** The size of each of these objects that is here. */
export async function readSizes(git: Git, ids: readonly string[]): Promise<Map<string, number>> {
  const output = ids.length > 0 ? await git.text(['cat-file', '--batch-check'], { input: ids }) : '';
  return new Map([...output.matchAll(/^(\w+) \w+ (\d+)$/gm)].map(([, id = '', size]) => [id, Number(size)]));
}

export async function readBlobs(git: Git, sizes: ReadonlyMap<string, number>): Promise<Map<string, Buffer>> {
  const output = await git.call<Buffer>((client) => client.binaryCatFile(['--batch']), { input: [...sizes.keys()] });
  const blobs = new Map<string, Buffer>();
  let at = 0;
  for (const [id, size] of sizes) {
    const start = output.indexOf('\n', at) + 1;
    blobs.set(id, output.subarray(start, start + size));
    at = start + size + 1;
  }
  return blobs;
}
