import { backoffMs, HEAD_START } from "../../lib/client/backoff";
import { hasCode, isPassing, type WordgamesError } from "../api";

/** A game also outlasts a Wi-Fi login page, and a round's countdown. */
export function mayPass(error: unknown): error is WordgamesError {
  return isPassing(error) || hasCode(error, "unexpected_response", "not_started");
}

/** It does not grow, as a game's clock is running. */
export function retryDelay({ retryAfter }: WordgamesError): number {
  return backoffMs(HEAD_START, retryAfter);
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
