import { once } from "node:events";
import { WebSocket } from "ws";
import type { Client } from "../client/client";
import { onAbort } from "../client/time";
import { parseJson } from "../client/transport";
import type { Room } from "../client/types";
import { readTheLog, refusal, silence, unreachable } from "./diagnosis";
import { Failure, insist, quoted } from "./failure";
import type { Site } from "./site";

/** What API Gateway takes. */
const MAX_MESSAGE_BYTES = 128 * 1024;
const PROXY_CURE =
  "Behind a proxy, let WebSocket upgrades through, and set SOCKET_URL to their public address.";

export interface Listener {
  room: Room;
  socket: WebSocket;
}

/** Opens a socket to a new room. It closes when the site's signal aborts. */
export async function listenToRoom({ base, signal }: Site, client: Client): Promise<Listener> {
  const room = await client.createRoom();
  const url = new URL((await client.createSocketUrl(room.code)).url);
  insist(
    url.protocol === "wss:" || (url.protocol === "ws:" && base.startsWith("http:")),
    `Sockets are at ${quoted(url.origin)}, which a browser will not open from this site.`,
    "Set SOCKET_URL to their public address, which starts with wss://.",
  );
  const socket = new WebSocket(url, { maxPayload: MAX_MESSAGE_BYTES });
  // After it has opened, an error closes it, and that is what is reported.
  socket.on("error", () => undefined);
  onAbort(signal, () => socket.terminate());
  let status: number | undefined;
  socket.on("unexpected-response", (_, response) => {
    status = response.statusCode;
    socket.terminate();
  });
  try {
    await once(socket, "open");
    return { room, socket };
  } catch (error) {
    if (signal.aborted) throw silence("socket");
    if (!status) throw new Failure(unreachable(url.host, error).message, PROXY_CURE);
    if (status === 429 || status >= 500) {
      throw refusal("socket", { status, headers: new Headers(), body: Buffer.alloc(0) });
    }
    const cause = `The socket function was not reached, or refused a good ticket (${status}).`;
    throw new Failure(cause, `${readTheLog("socket")} ${PROXY_CURE}`);
  }
}

export async function checkPush(client: Client, { room, socket }: Listener): Promise<string> {
  const heard = new Promise<boolean>((resolve) => {
    if (socket.readyState !== WebSocket.OPEN) resolve(false);
    socket.on("close", () => resolve(false));
    socket.on("message", (data) => {
      const { type, version } = Object(parseJson(String(data)));
      if (type === "room" && version > room.version) resolve(true);
    });
  });
  await client.startRound(room.code, { gameType: "hangman" });
  insist(
    await heard,
    "A round began, but the socket was not told, so players would see it late.",
    'Look for "push failed" in the log of api, whose role needs execute-api:ManageConnections. ' +
      "Behind a proxy, let sockets stay open.",
  );
  return "The socket was told of a new round.";
}
