import { backoffMs } from "./backoff";
import { WordgamesError } from "./error";
import type { SocketClass } from "./options";
import { onAbort, pause } from "./time";
import { parseJson } from "./transport";

export const SOCKET_PACE = {
  connectMs: 10_000,
  /** Well within the gateway's ten idle minutes. Sending also finds out a dead connection. */
  keepAliveMs: 60_000,
  /** One that closes sooner than this has failed, so the next waits longer. */
  steadyMs: 10_000,
};

export interface SocketPlan {
  WebSocket: SocketClass;
  /** An address works once, so each connection asks for its own. */
  newUrl(): Promise<string>;
  onOpenChange(isOpen: boolean): void;
  onVersion(version: number): void;
  signal: AbortSignal;
}

/** Keeps a socket open until the signal aborts. It never fails: polling covers for it. */
export async function keepSocket(plan: SocketPlan): Promise<void> {
  for (let failures = 0; !plan.signal.aborted; failures++) {
    let retryAfter: number | undefined;
    try {
      const openMs = await listen(await plan.newUrl(), plan);
      if (openMs >= SOCKET_PACE.steadyMs) failures = 0;
    } catch (error) {
      if (error instanceof WordgamesError) retryAfter = error.retryAfter;
    }
    await pause(backoffMs(failures, retryAfter), plan.signal);
  }
}

/** Resolves when the connection has ended, with how long it was open. */
async function listen(url: string, plan: SocketPlan): Promise<number> {
  const socket = new plan.WebSocket(url);
  const ended = new AbortController();
  const end = (): void => ended.abort();
  const release = onAbort(plan.signal, end);
  let openedAt: number | undefined;
  socket.addEventListener("close", end);
  socket.addEventListener("error", end);
  socket.addEventListener("open", () => {
    openedAt = Date.now();
    plan.onOpenChange(true);
  });
  socket.addEventListener("message", ({ data }) => {
    const { type, version } = Object(parseJson(String(data)));
    if (type === "room" && typeof version === "number") plan.onVersion(version);
  });
  try {
    await pause(SOCKET_PACE.connectMs, ended.signal);
    while (openedAt !== undefined && !ended.signal.aborted) {
      await pause(SOCKET_PACE.keepAliveMs, ended.signal);
      if (!ended.signal.aborted) socket.send('{"type":"ping"}');
    }
    return Date.now() - (openedAt ?? Date.now());
  } finally {
    release();
    socket.close();
    if (openedAt !== undefined) plan.onOpenChange(false);
  }
}
