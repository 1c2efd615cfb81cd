import { randomUUID } from "node:crypto";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { HOUR, MINUTE } from "../core/time";
import type { SocketHandler } from "../http/socket-handler";
import type { Push } from "../services/push";
import { splitTarget } from "./http-adapter";

// API Gateway's limits, which the services and the client count on.
export const MAX_FRAME_BYTES = 32 * 1024;
export const MAX_IDLE_MS = 10 * MINUTE;
export const MAX_LIFETIME_MS = 2 * HOUR;

/** Does the part of API Gateway's WebSocket API, on the HTTP server's own port. */
export class SocketAdapter implements Push {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  private readonly open = new Map<string, WebSocket>();

  /** @param address Where clients connect, if that is not where they reached the API. */
  constructor(private readonly address: string | undefined) {}

  socketUrl(host: string): string {
    return this.address ?? `ws://${host}/socket`;
  }

  async send(connectionId: string, message: string): Promise<"sent" | "gone"> {
    const socket = this.open.get(connectionId);
    socket?.send(message);
    return socket ? "sent" : "gone";
  }

  /** Serves one connection, and resolves when `handler` has heard of its end. */
  async serve(
    handler: SocketHandler,
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
  ): Promise<void> {
    const closed = new Promise((resolve) => stream.once("close", resolve));
    stream.on("error", () => stream.destroy());
    const connectionId = randomUUID();
    const { statusCode } = await handler({
      requestContext: { eventType: "CONNECT", connectionId },
      queryStringParameters: Object.fromEntries(new URLSearchParams(splitTarget(request).query)),
    });
    if (statusCode !== 200) {
      const refusal = `HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\nConnection: close`;
      stream.end(`${refusal}\r\n\r\n`, () => stream.destroy());
      return;
    }
    this.server.handleUpgrade(request, stream, head, (socket) => this.keep(connectionId, socket));
    await closed;
    await handler({ requestContext: { eventType: "DISCONNECT", connectionId } });
  }

  /** Drops every connection, and takes no more. */
  close(): void {
    this.server.close();
    for (const socket of this.open.values()) socket.terminate();
  }

  private keep(connectionId: string, socket: WebSocket): void {
    const drop = (): void => socket.terminate();
    const idle = setTimeout(drop, MAX_IDLE_MS);
    const lifetime = setTimeout(drop, MAX_LIFETIME_MS);
    this.open.set(connectionId, socket);
    socket.on("message", () => idle.refresh());
    // On a bad frame `ws` closes the connection itself, with a code that says why.
    socket.on("error", () => this.open.delete(connectionId));
    socket.on("close", () => {
      clearTimeout(idle);
      clearTimeout(lifetime);
      this.open.delete(connectionId);
    });
  }
}
