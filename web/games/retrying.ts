import { hasCode, isPassing, type WordgamesError } from "../api";

const RETRY_MS = 1500;

/** A game also outlasts a Wi-Fi login page, and a round's countdown. */
export function mayPass(error: unknown): error is WordgamesError {
  return isPassing(error) || hasCode(error, "unexpected_response", "not_started");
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
