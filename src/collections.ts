/** Caches a function's result for each key. Keys are compared by identity unless `keyOf` is given. */
export function memoised<Key, T>(
  answer: (key: Key) => T,
  keyOf: (key: Key) => unknown = (key) => key,
): (key: Key) => T {
  const answers = new Map<unknown, T>();
  return (key) => {
    const id = keyOf(key);
    if (!answers.has(id)) answers.set(id, answer(key));
    return answers.get(id) as T;
  };
}

export function once<T>(answer: () => T): () => T {
  let known: [T] | undefined;
  return () => {
    known ??= [answer()];
    return known[0];
  };
}

/** Caches a function's result for each object, until the object is garbage-collected. */
export function memoisedWeakly<Key extends object, T>(answer: (key: Key) => T): (key: Key) => T {
  const answers = new WeakMap<Key, T>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, answer(key));
    return answers.get(key) as T;
  };
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export const defined = <T>(items: readonly (T | undefined)[]): T[] => items.filter((item) => item !== undefined);

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Maps concurrently and drops undefined results, so that a repository can batch the lookups. */
export async function mapAll<T, Answer>(
  items: readonly T[],
  ask: (item: T, at: number) => Promise<Answer | undefined>,
): Promise<Answer[]> {
  return defined<Answer>(await Promise.all(items.map(ask)));
}

export async function filterAll<T>(items: readonly T[], holds: (item: T) => Promise<boolean>): Promise<T[]> {
  const answers = await Promise.all(items.map((item) => holds(item)));
  return items.filter((_, at) => answers[at]);
}

export const someOf = async <T>(items: readonly T[], holds: (item: T) => Promise<boolean>): Promise<boolean> =>
  (await Promise.all(items.map((item) => holds(item)))).includes(true);

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
