import DataLoader from 'dataloader';

/** Turns a batch lookup into a cached lookup by key. Concurrent calls share one batch. */
export function batched<Key, T>(
  ask: (keys: readonly Key[]) => Promise<Map<Key, T>>,
): (key: Key) => Promise<T | undefined> {
  const loader = new DataLoader<Key, T | undefined>(async (keys) => {
    const answers = await ask(keys);
    return keys.map((key) => answers.get(key));
  });
  return (key) => loader.load(key);
}
