import { useEffect, useReducer } from "preact/hooks";

/** A value that outlives a reload, and is shared by this browser's tabs. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  reset(): void;
}

const PREFIX = "wordgames:";
const listeners = new Set<() => void>();
/** What the browser would not keep, as when storage is blocked or full. */
const unsaved = new Map<string, string | null>();

function notify(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", notify);

function read(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  notify();
}

export function stored<T>(name: string, fallback: T): Store<T> {
  const key = PREFIX + name;
  return {
    get() {
      try {
        return JSON.parse(read(key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    set: (value) => write(key, JSON.stringify(value)),
    reset: () => write(key, null),
  };
}

/** What every store holds, as text, by its key. */
export type Snapshot = Record<string, string | null>;

export function snapshotOfStores(except: string): Snapshot {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)));
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  return Object.fromEntries(
    keys.filter((key) => key !== PREFIX + except).map((key) => [key, read(key)]),
  );
}

export function restoreStores(snapshot: Snapshot): void {
  for (const [key, text] of Object.entries(snapshot)) write(key, text);
}

export function resetAllStores(except: string): void {
  for (const key of Object.keys(snapshotOfStores(except))) write(key, null);
}

/** The store's value, kept up to date. */
export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    redraw();
    return () => void listeners.delete(redraw);
  }, []);
  return store.get();
}
