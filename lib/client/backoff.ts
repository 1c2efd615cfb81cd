// The page's loader imports this, so it keeps to what the build can lower to ES5.

export const BACKOFF = { firstMs: 400, longestMs: 30_000 };

/** What retries without end counts so many failures as made, and so first waits about a second. */
export const HEAD_START = 2;

/**
 * The wait after so many earlier failures. It is partly random, on top of `Retry-After` too, so that
 * a class that failed together does not come back together.
 */
export function backoffMs(earlierFailures: number, retryAfter?: number): number {
  var half = Math.min(BACKOFF.firstMs * 2 ** earlierFailures, BACKOFF.longestMs) / 2;
  return Math.max((retryAfter ?? 0) * 1000, half) + Math.random() * half;
}
