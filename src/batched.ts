import DataLoader from 'dataloader';

/** Keys asked for together are answered by one call, and none is asked for twice. */
export function batched<Key, T>(
  ask: (keys: readonly Key[]) => Promise<Map<Key, T>>,
): (key: Key) => Promise<T | undefined> {
  const loader = new DataLoader<Key, T | undefined>(async (keys) => {
    const answers = await ask(keys);
    return keys.map((key) => answers.get(key));
  });
  return (key) => loader.load(key);
}
