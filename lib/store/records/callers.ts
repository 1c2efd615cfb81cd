import type { Key, Range } from "../item";

export interface App {
  /** The ids of the app's players derive from this, so they outlive any key. */
  salt: string;
}

export function appKey(name: string): Key<App> {
  return { pk: `app#${name}`, sk: "app" };
}

export interface ServerKey {
  app: string;
  appSalt: string;
  tokenHash: string;
  createdAt: number;
}

/** Every server key, by its id. */
export const serverKeys: Range<ServerKey> = { pk: "server-keys", prefix: "key#" };

/** How often someone has done something in the window that starts at `windowStart`. */
export function usageKey(limit: string, who: string, windowStart: number): Key<number> {
  return { pk: `usage#${limit}#${who}`, sk: String(windowStart) };
}
