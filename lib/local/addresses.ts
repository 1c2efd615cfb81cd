import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { LOOPBACK } from "./ports";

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
