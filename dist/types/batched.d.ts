/** Keys asked for together are answered by one call, and none is asked for twice. */
export declare function batched<Key, T>(ask: (keys: readonly Key[]) => Promise<Map<Key, T>>): (key: Key) => Promise<T | undefined>;
