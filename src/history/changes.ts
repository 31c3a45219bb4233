import { Change } from '../change/change.js';
import { kindOf } from '../change/kinds.js';
import { readFiles } from '../change/read.js';
import { groupBy, mapAll, memoisedWeakly } from '../collections.js';
import type { FileChange } from '../repository/repository.js';
import type { Context, Target } from './types.js';

/** A commit against its first parent, or against `from`. */
export type Span = readonly [sha: string, from?: string];

type Entry = FileChange & { sha: string };

/** The reports of one run share their changes. */
const changesOf = memoisedWeakly((_target: Target) => new Map<string, Promise<Change>>());

function cached({ target }: Context, key: string, read: () => Promise<Change>): Promise<Change> {
  const change = changesOf(target).get(key) ?? read();
  changesOf(target).set(key, change);
  return change;
}

/** The files that some spans change, without handoffs, which are reports and not work. */
export async function entriesOf({ repository, target }: Context, spans: readonly Span[]): Promise<Entry[]> {
  const entries = await mapAll(spans, async ([sha, from]) =>
    (await repository.changes(sha, from)).map((change) => ({ ...change, sha })),
  );
  return entries.flat().filter(({ path }) => !target.isHandoffPath(path));
}

/** What some commits changed together: each file from before the first of them to after the last. */
export const changeOfCommits = (context: Context, shas: readonly string[]): Promise<Change> =>
  cached(context, shas.join(' '), async () => {
    const { repository, target } = context;
    const files = groupBy(
      await entriesOf(
        context,
        shas.map((sha) => [sha]),
      ),
      ({ path }) => path,
    );
    const net = await mapAll([...files.values()], async (entries) => {
      let [first, last] = [entries[0], entries[0]] as [Entry, Entry];
      for (const entry of entries.slice(1)) {
        if (await repository.reaches(first.sha, entry.sha)) first = entry;
        else if (await repository.reaches(entry.sha, last.sha)) last = entry;
      }
      return first.before || last.after ? { ...last, before: first.before } : undefined;
    });
    return new Change(await readFiles(repository, net), [], target.slugs);
  });

/** What differs between two commits. A file that `base` already has in that version is set apart. */
const changeOfSpan = (context: Context, span: Span, base?: string): Promise<Change> =>
  cached(context, `${span} ${base}`, async () => {
    const { repository, target } = context;
    const [entries, againstBase] = await Promise.all([
      entriesOf(context, [span]),
      base ? repository.changes(span[0], base) : undefined,
    ]);
    const differing = againstBase && new Set(againstBase.map(({ path }) => path));
    const files = groupBy(await readFiles(repository, entries), ({ path }) => differing?.has(path) ?? true);
    return new Change(files.get(true) ?? [], files.get(false) ?? [], target.slugs);
  });

/** The branch from its merge base to one of its tips, if it has a change there. */
export async function branchSpan(
  { repository, target }: Context,
  tip: string | undefined,
  base = target.base?.sha,
): Promise<Span | undefined> {
  const from = tip && base ? await repository.mergeBase(base, tip) : undefined;
  return tip && from && from !== tip ? [tip, from] : undefined;
}

export async function branchChange(
  context: Context,
  tip = context.target.head,
  base = context.target.base?.sha,
): Promise<Change | undefined> {
  const span = await branchSpan(context, tip, base);
  return span && changeOfSpan(context, span, base);
}

/** The branch's change at its head, unless it is to documents alone. That is told without reading a file. */
export async function codeChange(context: Context): Promise<Change | undefined> {
  const span = await branchSpan(context, context.target.head);
  const entries = span ? await entriesOf(context, [span]) : [];
  return entries.some(({ path }) => kindOf(path) !== 'document') ? branchChange(context) : undefined;
}
