import type { Git } from './run.js';

export interface Commit {
  sha: string;
  tree: string;
  author: string;
  email: string;
  committer: string;
  /** Milliseconds. The author chose these, so they only check what a log shows. */
  authoredAt: number;
  committedAt: number;
  subject: string;
  message: string;
}

/** A changed file. A side on which it does not exist has no blob. */
export interface Change {
  path: string;
  before?: string;
  after?: string;
}

const COMMIT_FIELDS = ['%H', '%T', '%an', '%ae', '%cn', '%at', '%ct', '%s', '%B'];
const SUBMODULE = '160000';

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

async function formatCommits(
  git: Git,
  shas: readonly string[],
  fields: readonly string[],
  mailmap?: string,
): Promise<string[][]> {
  if (shas.length === 0) return [];
  const format = `--format=%x00${fields.join('%x00')}%x00`;
  const config = mailmap ? ([['mailmap.blob', mailmap]] as const) : [];
  const output = await git.text(['rev-list', '--no-walk=unsorted', '--encoding=UTF-8', format, '--stdin'], {
    input: shas,
    config,
    mayFetch: Boolean(mailmap),
  });
  const values = output.split('\0');
  const rows: string[][] = [];
  for (let at = 1; at + fields.length <= values.length; at += fields.length + 1)
    rows.push(values.slice(at, at + fields.length));
  return rows;
}

export async function readCommits(git: Git, shas: readonly string[]): Promise<Commit[]> {
  const rows = await formatCommits(git, shas, COMMIT_FIELDS);
  return rows.map(
    ([
      sha = '',
      tree = '',
      author = '',
      email = '',
      committer = '',
      authored,
      committed,
      subject = '',
      message = '',
    ]) => ({
      sha,
      tree,
      author,
      email,
      committer,
      authoredAt: Number(authored) * 1000,
      committedAt: Number(committed) * 1000,
      subject,
      message,
    }),
  );
}

/** Each commit's author as `git log` shows it under the `.mailmap` of `head`. */
export async function readMappedAuthors(
  git: Git,
  shas: readonly string[],
  head: string,
): Promise<Map<string, { author: string; email: string }>> {
  const rows = await formatCommits(git, shas, ['%H', '%aN', '%aE'], `${head}:.mailmap`);
  return new Map(rows.map(([sha = '', author = '', email = '']) => [sha, { author, email }]));
}

/** Parses `--raw -z` output in which each commit's id stands before its changes. */
function parseChanges(output: string): Map<string, Change[]> {
  const changes = new Map<string, Change[]>();
  const fields = output.split('\0');
  let current: Change[] = [];
  for (let at = 0; at < fields.length; at++) {
    const field = (fields[at] ?? '').trim();
    if (field.startsWith(':')) {
      const [oldMode, newMode, before, after] = field.slice(1).split(' ');
      const blob = (mode: string | undefined, id: string | undefined): string | undefined =>
        /^0+$/.test(id ?? '') ? undefined : mode === SUBMODULE ? `commit ${id}` : id;
      current.push({ path: fields[++at] ?? '', before: blob(oldMode, before), after: blob(newMode, after) });
    } else if (field) {
      current = [];
      changes.set(field, current);
    }
  }
  return changes;
}

/** What each commit changed against the commit paired with it, or against nothing. */
export async function readChanges(
  git: Git,
  pairs: readonly (readonly [sha: string, against?: string])[],
): Promise<Map<string, Change[]>> {
  if (pairs.length === 0) return new Map();
  const input = pairs.map((pair) => pair.filter(Boolean).join(' '));
  return parseChanges(
    await git.text(['diff-tree', '--stdin', '-r', '-z', '--root', '--always', '--no-renames'], {
      input,
      mayFetch: true,
    }),
  );
}

/** The newest commit that changed a path. A merge that only brought the change in is passed over. */
export async function readLastChange(git: Git, path: string, tip: string, base?: string): Promise<string | undefined> {
  const revisions = base ? [tip, `^${base}`] : [tip];
  return (
    (await git.text(['rev-list', '--max-count=1', ...revisions, '--', path], { mayFetch: true })).trim() || undefined
  );
}

/** The files of a commit, or those at the given paths, with their blobs. */
export async function readTree(git: Git, commit: string, paths: readonly string[] = []): Promise<Map<string, string>> {
  const output = await git.text(['ls-tree', '-r', '-z', '--full-tree', commit, '--', ...paths], { mayFetch: true });
  const entries = output.split('\0').filter(Boolean);
  return new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.split(/[ \t]/)[2] ?? '']));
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

/** The content of each blob. One over `limit` bytes is left out. */
export async function readBlobs(git: Git, ids: readonly string[], limit: number): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  const sizes = ids.length > 0 ? await git.text(['cat-file', '--batch-check'], { input: ids, mayFetch: true }) : '';
  const wanted = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)]
    .map(([, id = '', size]) => ({ id, size: Number(size) }))
    .filter(({ size }) => size <= limit);
  if (wanted.length === 0) return blobs;
  const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(({ id }) => id), mayFetch: true });
  let at = 0;
  for (const { id, size } of wanted) {
    const start = output.indexOf('\n', at) + 1;
    blobs.set(id, output.subarray(start, start + size));
    at = start + size + 1;
  }
  return blobs;
}
