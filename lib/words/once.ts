/** Puts work off until its result is first wanted, then keeps it. A failure is tried again. */
export function once<T extends object>(compute: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= compute());
}

/** Like `once`, for each object that it is given. A result is kept for as long as its object is. */
export function oncePer<Key extends object, T extends object>(
  compute: (key: Key) => T,
): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}
