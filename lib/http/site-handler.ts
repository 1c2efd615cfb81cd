import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Config } from "../services/config";
import { type Log, logToStdout } from "../services/log";
import { gatewayHandler, type HttpHandler } from "./gateway";
import type { HttpResponse } from "./messages";
import type { Addressed } from "./router";

/** Sources (`lib/http/`) and bundles (`dist/handlers/`) both sit two levels down. */
export const SITE_DIRECTORY = join(__dirname, "../../dist/site");

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

interface FileRoute extends Addressed {
  file: string;
}

/** Serves what the build put in `dist/site`. No part of a request becomes part of a file's name. */
export function siteHandler(config: Config, log: Log = logToStdout): HttpHandler {
  const assets = readdirSync(join(SITE_DIRECTORY, "assets")).map((name) => `assets/${name}`);
  const routes: FileRoute[] = [
    { method: "GET", path: "/", file: "index.html" },
    { method: "GET", path: "/docs", file: "docs.html" },
    { method: "GET", path: "/v1/openapi.json", file: "openapi.json" },
    ...assets.map((file) => ({ method: "GET" as const, path: `/${file}`, file })),
  ];
  return gatewayHandler(routes, serveFile, { config, log });
}

function serveFile({ file }: FileRoute): HttpResponse {
  const headers = { "content-type": CONTENT_TYPES[extname(file)] ?? "application/octet-stream" };
  return { status: 200, headers, body: readFileSync(join(SITE_DIRECTORY, file)) };
}
