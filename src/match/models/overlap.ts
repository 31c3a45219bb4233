// What a report and some changed files have in common. Both models are built on these.
import type { ChangedFile } from '../../change/change.js';
import { memoisedWeakly, once } from '../../collections.js';
import type { Terms } from '../../report/terms.js';
import { hasFileName } from '../../text/file-kinds.js';
import { pathFinder } from '../../text/path.js';
import { fold, identifiersOf, pairsOf, stemsOf } from '../../text/words.js';
import { isDistinctive, lookupKey } from '../spelling.js';
import type { Rarity } from './model.js';

const MAX_LENGTH = 100_000;

/** A changed file's words. */
export const wordsOf = memoisedWeakly((file: ChangedFile) => {
  const lines = [...file.added, ...file.removed].map(({ text }) => text.slice(0, 400));
  const text = lines
    .join('\n')
    .slice(0, file.kind === 'lock' || file.kind === 'generated' ? MAX_LENGTH / 20 : MAX_LENGTH);
  const whole = (file.after ?? file.before)?.text.slice(0, file.kind === 'lock' ? 0 : MAX_LENGTH) ?? '';
  const [identifiers, around] = [identifiersOf(text), once(() => new Set(enclosingNames(file).map(fold)))];
  return {
    text,
    stems: stemsOf(text),
    pairs: pairsOf(text),
    identifiers,
    /** Whether a changed line has the name, or lies in its definition. */
    touches: (key: string): boolean =>
      identifiers.has(key) || ([file.after, file.before].some((each) => each?.mentions(key)) && around().has(key)),
    content: stemsOf(whole),
    path: stemsOf(file.path.replace(/\.\w+$/, '')),
    name: stemsOf(file.path.replace(/^.*\/|\.\w+$/g, '')),
  };
});

function enclosingNames({ before, after, added, removed }: ChangedFile): string[] {
  return (
    [
      [after, added],
      [before, removed],
    ] as const
  ).flatMap(([version, lines]) => {
    const offsets = lines.slice(0, 200).map(({ number }) => version?.offsetOf(number + 1) ?? 0);
    return (version?.definitions ?? [])
      .filter(
        ({ kind, start, end }) =>
          (kind === 'function' || kind === 'type') && offsets.some((at) => start < at && at <= end + 1),
      )
      .map(({ name }) => name);
  });
}

export function union<T>(sets: readonly Iterable<T>[]): Set<T> {
  const all = new Set<T>();
  for (const set of sets) for (const each of set) all.add(each);
  return all;
}

export const weightOf = (stems: Iterable<string>, rarity: Rarity): number =>
  [...stems].reduce((sum, stem) => sum + rarity(stem) ** 2, 0);

export const sharedWeight = (one: Iterable<string>, other: ReadonlySet<string>, rarity: Rarity): number =>
  weightOf(
    [...one].filter((stem) => other.has(stem)),
    rarity,
  );

/** The log of a share, smoothed so that one word cannot decide. */
export const logShare = (part: number, whole: number): number => Math.log((part + 0.5) / (whole + 1));

const isPath = (text: string): boolean => hasFileName(text) || text.endsWith('/');

/** The report's paths and distinctive names, by where these files have them. */
export function locateNames(
  { names }: Terms,
  files: readonly ChangedFile[],
): Record<'paths' | 'changed' | 'held' | 'foreign', string[]> {
  const find = pathFinder(files.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : path)));
  const placed = { paths: [] as string[], changed: [] as string[], held: [] as string[], foreign: [] as string[] };
  for (const name of names.keys()) {
    if (!isPath(name) && !isDistinctive(name)) continue;
    const key = isPath(name) ? fold(name.replace(/^.*\/(?=.)|\.\w+$|\/$/g, '')) : lookupKey(name);
    if (isPath(name) && find(name).length > 0) placed.paths.push(name);
    else if (files.some((file) => wordsOf(file).touches(key))) placed.changed.push(name);
    else if (
      files.some(
        ({ path, before, after, kind }) =>
          fold(path).includes(key) || (kind !== 'lock' && (after ?? before)?.mentions(key)),
      )
    )
      placed.held.push(name);
    else placed.foreign.push(name);
  }
  return placed;
}
