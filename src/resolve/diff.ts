import { mapAll, memoised, memoisedWeakly, once } from '../collections.js';
import type { Change, Repository } from '../repository/repository.js';
import { isBinaryPath } from '../text/file-kinds.js';
import { pathFinder } from '../text/path.js';
import { diffLines, type LineDiff } from './lines.js';
import type { Context } from './types.js';

export const MAX_FILES = 300;
const MAX_BYTES = 32 * 1024 * 1024;

/** One version of a file. */
export interface Side {
  text: string;
  lines(): readonly string[];
  /** In lower case and without `_` and `-`, so that `--dry-run` is found as `dryRun`. */
  folded(): string;
}

/** A changed file, as of the commit `sha`, that could be read. */
export interface Text {
  path: string;
  sha: string;
  before: Side;
  after: Side;
  diff(): LineDiff | undefined;
}

export interface Texts {
  read: readonly Text[];
  /** Why some of the files were not read. Binary files do not count: they hold no names. */
  limit?: string;
}

/** What some commits changed. A handoff is the report's own words, so it is no part of that. */
export interface Diff {
  files: readonly (Change & { sha: string })[];
  /** The changed files that a report's name for a file or folder could mean. */
  find(path: string): Diff['files'];
  texts(): Promise<Texts>;
}

/** A commit against its first parent, or against `from`. */
export type Span = readonly [sha: string, from?: string];

export const fold = (text: string): string => text.toLowerCase().replace(/[_-]/g, '');

export const sideOf = (text: string): Side => ({
  text,
  lines: once(() => (text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/))),
  folded: once(() => fold(text)),
});

/** The reports of one run share their diffs, and one budget of bytes. */
const readerOf = memoisedWeakly((repository: Repository) => {
  let spent = 0;
  const side = memoised(async (id: string | undefined): Promise<Side | 'binary' | 'large' | 'spent'> => {
    if (!id) return sideOf('');
    const bytes = await repository.content(id);
    if (!bytes) return 'large';
    if (bytes.includes(0)) return 'binary';
    spent += bytes.length;
    return spent > MAX_BYTES ? 'spent' : sideOf(new TextDecoder().decode(bytes));
  });
  return { side, diffs: new Map<string, Promise<Diff>>() };
});

const LIMITS = {
  large: 'a changed file is over 2 MiB',
  spent: 'the changed files hold over 32 MiB',
  many: `the change has over ${MAX_FILES} text files`,
};

export function diffOf(context: Context, spans: readonly Span[]): Promise<Diff> {
  const { diffs } = readerOf(context.repository);
  const key = spans.join(' ');
  const diff = diffs.get(key) ?? readDiff(context, spans);
  diffs.set(key, diff);
  return diff;
}

async function readDiff({ repository, target }: Context, spans: readonly Span[]): Promise<Diff> {
  const changes = await mapAll(spans, async ([sha, from]) =>
    (await repository.changes(sha, from)).map((change) => ({ ...change, sha })),
  );
  const files = changes.flat().filter(({ path }) => !target.isHandoffPath(path));
  const finder = once(() =>
    pathFinder(
      files.map(({ path }) => path),
      target.slugs,
    ),
  );
  return {
    files,
    find: memoised((named: string) => {
      const paths = new Set(finder()(named));
      return paths.size > 0 ? files.filter(({ path }) => paths.has(path)) : [];
    }),
    texts: once(() => readTexts(repository, files)),
  };
}

async function readTexts(repository: Repository, files: Diff['files']): Promise<Texts> {
  const { side } = readerOf(repository);
  const readable = files.filter(({ path }) => !isBinaryPath(path));
  let limit = readable.length > MAX_FILES ? LIMITS.many : undefined;
  const read = await mapAll(readable.slice(0, MAX_FILES), async ({ path, sha, isSubmodule, ...ids }) => {
    const versions = [ids.before, ids.after].map((id) => (isSubmodule ? sideOf(id ?? '') : side(id)));
    const [before, after] = await Promise.all(versions);
    if (typeof before === 'object' && typeof after === 'object')
      return { path, sha, before, after, diff: once(() => diffLines(before.lines(), after.lines())) };
    for (const each of [before, after]) if (each === 'large' || each === 'spent') limit ??= LIMITS[each];
    return undefined;
  });
  return { read, limit };
}

/** The branch's whole change at one of its tips, if it has one. */
export async function wholeSpan(
  { repository, target }: Context,
  tip: string | undefined,
  base = target.base?.sha,
): Promise<Span[]> {
  const from = tip && base ? await repository.mergeBase(base, tip) : undefined;
  return tip && from && from !== tip ? [[tip, from]] : [];
}
