/** What the client needs of a WebSocket. A browser's, Node 22's and the `ws` package's all fit. */
export interface Socket {
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  send(data: string): void;
  close(): void;
}

export type SocketClass = new (url: string) => Socket;

export interface ClientOptions {
  /** Where the server is, without `/v1`: `http://127.0.0.1:3000`. */
  baseUrl: string;
  /** A player's token, or a server key. */
  token?: string | undefined;
  /** With a server key: your own id for the player to act as. */
  playerId?: string | undefined;
  /** How often to try again after a fault that may pass. Default: 4. */
  retries?: number | undefined;
  /** The limit for each try. Default: 30 seconds; 10 in `watchRoom`; 5 minutes for a file. */
  timeoutMs?: number | undefined;
  /** Replaces the global `fetch`: to show an upload's progress, say. */
  fetch?: ((url: string, init: FetchInit) => Promise<Response>) | undefined;
  /** For `watchRoom`. Default: the global one, if there is one. With null, it only polls. */
  WebSocket?: SocketClass | null | undefined;
}

/** All that the client ever passes to `fetch`. */
export interface FetchInit {
  method: string;
  headers: Record<string, string>;
  body: string | Blob | null;
  signal: AbortSignal;
}

/** The last argument of every call. */
export interface CallOptions {
  /** Aborts the call and its retries, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** For a POST. Default: a random one. Give your own if you may make the call a second time. */
  idempotencyKey?: string | undefined;
}
