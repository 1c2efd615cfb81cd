import type { Key } from "../item";

/** How often someone has done something in the window that starts at `windowStart`. */
export function usageKey(limit: string, who: string, windowStart: number): Key<number> {
  return { pk: `usage#${limit}#${who}`, sk: String(windowStart) };
}
