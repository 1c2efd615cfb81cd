import { createServer, IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../core/time";
import { apiHandler } from "../http/api-handler";
import type { HttpHandler } from "../http/gateway";
import { HEAVY_ROUTES } from "../http/heavy-routes";
import { PLAY_ROUTES } from "../http/play-routes";
import { siteHandler } from "../http/site-handler";
import { socketHandler } from "../http/socket-handler";
import { type Environment, readConfig } from "../services/config";
import { type Context, createContext, type Surroundings } from "../services/context";
import { describeError, type Log } from "../services/log";
import { connect, connectUnsigned } from "../store/connection";
import { startDatabase } from "./database";
import { answerRequest } from "./http-adapter";
import { LOOPBACK, listen, parsePort, urlsOf } from "./network";
import { SocketAdapter } from "./socket-adapter";
import { startSweeping } from "./sweeper";

/** How long requests under way may take to finish when the server stops. */
const GRACE_MS = 3 * SECOND;

interface ServerOptions extends Partial<Omit<Surroundings, "push">> {
  /** The settings; `process.env` by default. */
  env?: Environment;
  host?: string;
  /** `PORT` by default. With 0, the system chooses this and the database's. */
  port?: number;
}

export interface LocalServer {
  /** Where this computer reaches it, such as `http://127.0.0.1:3000`. */
  url: string;
  /** Where other devices do, if it listens on every address. */
  networkUrls: string[];
  /** The folder or the address where games are kept. */
  dataLocation: string;
  close(): Promise<void>;
}

/** Runs the Lambda handlers in this process: API, page and sockets on one port. */
export async function startServer(options: ServerOptions = {}): Promise<LocalServer> {
  const { env = process.env, host = LOOPBACK, port = parsePort(env.PORT), ...own } = options;
  const sockets = new SocketAdapter(readConfig(env).socketUrl);
  const database = await startDatabase(env, port);
  try {
    const context = createContext(
      { ...env, ...database.environment },
      { log: logFaults, ...own, push: sockets },
      readConfig(env).table.endpoint ? connect : connectUnsigned,
    );
    const gateway = await startGateway(context, sockets, { host, port });
    const stopSweeping = startSweeping(context.config.table, context);
    return {
      ...urlsOf(host, gateway.port),
      dataLocation: database.location,
      close: () => gateway.close().finally(stopSweeping).finally(database.close),
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

const logFaults: Log = (line) => {
  if (line.level !== "info") process.stderr.write(`${JSON.stringify(line)}\n`);
};

async function startGateway(
  context: Context,
  sockets: SocketAdapter,
  address: { host: string; port: number },
): Promise<{ port: number; close(): Promise<void> }> {
  const onRequest = httpHandlerOf(context);
  const onSocket = socketHandler(context);
  const underWay = new Set<Promise<unknown>>();

  function track(work: Promise<void>, connection: { destroy(): void }): void {
    const tracked = work
      .catch((error) => {
        connection.destroy();
        const level = error.code === "ECONNRESET" ? "info" : "error";
        context.log({ level, message: "connection lost", error: describeError(error) });
      })
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
  }

  const server = createServer({ IncomingMessage: Request })
    .on("request", (request, response) =>
      track(answerRequest(onRequest, context.config, request, response), response),
    )
    .on("upgrade", (request, stream, head) =>
      track(sockets.serve(onSocket, request, stream, head), stream),
    );

  async function close(): Promise<void> {
    server.close();
    sockets.close();
    await Promise.race([Promise.all(underWay), sleep(GRACE_MS, undefined, { ref: false })]);
    server.closeAllConnections();
  }

  return { port: await listen(server, address, "the API"), close };
}

function httpHandlerOf(context: Context): HttpHandler {
  const api = apiHandler([...PLAY_ROUTES, ...HEAVY_ROUTES], context);
  const site = siteHandler(context.config, context.log);
  return (event) => {
    const isApi = event.rawPath.startsWith("/v1/") && event.rawPath !== "/v1/openapi.json";
    return isApi ? api(event) : site(event);
  };
}

/** Java's client and `curl --http2` offer an upgrade to HTTP/2, which Node would take for a socket. */
class Request extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(_offered: boolean) {}
}
