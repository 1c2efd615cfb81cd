/** Puts work off until its result is first wanted, then keeps it. A failure is tried again. */
export function once<T extends object>(compute: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= compute());
}
