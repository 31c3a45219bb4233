/** Works out each answer once. Keys are compared by identity unless `keyOf` says otherwise. */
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
