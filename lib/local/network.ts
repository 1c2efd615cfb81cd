import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { invalid, Problem } from "../core/problem";

export const LOOPBACK = "127.0.0.1";
export const DEFAULT_PORT = 3000;
/** Lets the system choose. */
export const ANY_PORT = 0;

/** How far above `PORT` the other ports of a local run are. Two are serverless-offline's. */
export const PORT_OFFSETS = { webSocket: 1, database: 2, lambda: 3 };

const HIGHEST_PORT = 65_535 - Math.max(...Object.values(PORT_OFFSETS));

/** The port in a setting, or the default if it is not set. */
export function parsePort(text: string | undefined, setting = "PORT"): number {
  if (!text) return DEFAULT_PORT;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw invalid(
    setting,
    `${setting} must be a whole number from 1 to ${HIGHEST_PORT}, not ${JSON.stringify(text)}.`,
  );
}

/** Returns the port it got. A failure names `purpose`, such as "the API", and the cure. */
export async function listen(
  server: Server,
  { host, port }: { host: string; port: number },
  purpose: string,
): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") {
      throw invalid("host", `Cannot listen on ${host} (${code}). Use an address of this computer.`);
    }
    const fault =
      code === "EACCES"
        ? "is not open to this user. Set"
        : "is in use. Stop what is using it, or set";
    const detail = `Port ${port}, for ${purpose}, ${fault} PORT to another number.`;
    throw new Problem("unavailable", detail, { cause });
  }
}

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** The addresses to open for a server on `host`: from this computer, and from other devices. */
export function urlsOf(
  host: string,
  port: number,
  interfaces: typeof networkInterfaces = networkInterfaces,
): { url: string; networkUrls: string[] } {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (!EVERY_ADDRESS.includes(host)) return { url: urlOf(host), networkUrls: [] };
  const networkUrls = Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map(({ address }) => urlOf(address));
  return { url: urlOf(LOOPBACK), networkUrls };
}
