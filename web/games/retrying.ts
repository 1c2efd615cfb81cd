import { hasCode, WordgamesError } from "../api";

const RETRY_MS = 1500;

/** Whether the same request may work later. */
export function mayPass(error: unknown): error is WordgamesError {
  if (!(error instanceof WordgamesError)) return false;
  const passing = [
    "network",
    "timeout",
    "unexpected_response",
    "rate_limited",
    "busy",
    "not_started",
  ] as const;
  return error.status >= 500 || hasCode(error, ...passing);
}

export function retryDelay({ retryAfter }: WordgamesError): number {
  return Math.max(RETRY_MS, 1000 * (retryAfter ?? 0));
}

/** Acts once: after the wait, or sooner if the network comes back. Returns a way to cancel. */
export function after(ms: number, action: () => void): () => void {
  const cancel = (): void => {
    clearTimeout(timer);
    removeEventListener("online", act);
  };
  const act = (): void => {
    cancel();
    action();
  };
  const timer = setTimeout(act, ms);
  addEventListener("online", act);
  return cancel;
}
