import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import type { RequestListener, Server } from "node:http";
import { join } from "node:path";
import dynalite from "dynalite";
import { Level } from "level";
import { Problem } from "../core/problem";
import { takeDirectCalls } from "./direct-calls";
import { ANY_PORT, LOOPBACK, listen } from "./network";

/** Where a run leaves its database's address, for `wordgames keys`. */
const ENDPOINT_FILE = "endpoint";

// dynalite ends a query by calling its iterator's `return`, which Level's iterators lack. Without
// one, every query would hold its memory and a snapshot of the files until the run ends.
const { get, values } = Level.prototype;
Level.prototype.values = function (this: Level, options: object = {}) {
  const iterator = values.call(this, options);
  return Object.assign(iterator, { return: () => iterator.close() });
} as typeof values;

// Each call to dynalite reads twice, nearly always from memory. Handing such a read to another
// thread takes several times as long as making it.
Level.prototype.get = async function (this: Level, key: string) {
  return this.status === "open" ? this.getSync(key) : get.call(this, key, {});
} as typeof get;

export interface RunningDatabase {
  endpoint: string;
  close(): Promise<void>;
}

/**
 * Starts dynalite on the files in `directory`, on loopback. With `announce`, other processes can
 * find it. Throws `busy` if another run holds the directory.
 */
export async function startEmbedded(
  directory: string,
  { port = ANY_PORT, announce = false },
): Promise<RunningDatabase> {
  // dynalite crashes on files that it cannot open, so they are tried first, under a lock of ours.
  // A LevelDB makes a good lock: the system frees it when its process is killed.
  const lock = await openLevel(directory, "lock");
  const endpointFile = join(directory, ENDPOINT_FILE);
  let server: Server | undefined;
  let stopDirectCalls: (() => Promise<unknown>) | undefined;

  // dynalite throws such an error where nothing can catch it, and cannot go on afterwards.
  function stopIfUnwritable({ code, message }: NodeJS.ErrnoException): void {
    if (code !== "LEVEL_IO_ERROR") return;
    const cure = "Free some space there and start again. The games saved so far are safe.";
    process.stderr.write(`error: Cannot keep games in ${directory} (${message}). ${cure}\n`);
    process.exit(1);
  }
  process.on("uncaughtExceptionMonitor", stopIfUnwritable);

  async function close(): Promise<void> {
    process.off("uncaughtExceptionMonitor", stopIfUnwritable);
    await rm(endpointFile, { force: true });
    await stopDirectCalls?.();
    if (server) await stop(server);
    await lock.close();
  }

  try {
    await rm(endpointFile, { force: true });
    await (await openLevel(directory, "dynamodb")).close();
    server = guarded(dynalite({ path: join(directory, "dynamodb"), createTableMs: 0 }));
    const boundPort = await listen(server, { host: LOOPBACK, port }, "the embedded database");
    const endpoint = `http://${LOOPBACK}:${boundPort}`;
    stopDirectCalls = takeDirectCalls(server, endpoint);
    if (announce) await writeFile(endpointFile, endpoint);
    return { endpoint, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The address that the run which holds `directory` has announced, if it has. */
export async function announcedEndpoint(directory: string): Promise<string | undefined> {
  return (await readFile(join(directory, ENDPOINT_FILE), "utf8").catch(() => "")) || undefined;
}

async function openLevel(directory: string, name: string): Promise<Level> {
  try {
    // The files hold every game's answer.
    await mkdir(directory, { recursive: true, mode: 0o700 });
    const level = new Level(join(directory, name));
    await level.open();
    return level;
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    if (code === "LEVEL_LOCKED") {
      const cure = "Stop that run, or give this one its own DATA_DIR and PORT.";
      throw new Problem("busy", `Another run is using ${directory}. ${cure}`);
    }
    const cure = "Set DATA_DIR to another folder.";
    throw new Problem("unavailable", `Cannot keep games in ${directory} (${message}). ${cure}`);
  }
}

function guarded(server: Server): Server {
  const [answer] = server.listeners("request") as [RequestListener];
  server.removeAllListeners("request").on("request", (request, response) => {
    // dynalite checks no password and allows every origin: any open web page could use it.
    if (request.headers.origin !== undefined) return void response.writeHead(403).end();
    answer(request, response);
    // It would also throw, and end the process, when a client hangs up halfway.
    request.removeAllListeners("error");
  });
  // Never close a connection just as the SDK uses it again.
  server.keepAliveTimeout = 0;
  return server;
}

/** dynalite closes its files only if it was listening. */
async function stop(server: Server): Promise<void> {
  if (!server.listening) await listen(server, { host: LOOPBACK, port: ANY_PORT }, "closing");
  await new Promise((resolve) => {
    server.close(resolve);
    server.closeAllConnections();
  });
}
