export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Lambda drops idle connections without a word, so ours are closed after this long. */
export const IDLE_SOCKET_MS = 4 * SECOND;

/** Milliseconds since 1970. */
export type Clock = () => number;

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

export function isoTimeOrNull(time: number | null | undefined): string | null {
  return time === null || time === undefined ? null : isoTime(time);
}
