import type { IncomingMessage } from "node:http";

const BYTES = "application/octet-stream";

/** The parts of hapi, the server inside serverless-offline, that are used. */
export interface HapiServer {
  ext(
    event: "onRequest",
    method: (request: HapiRequest, toolkit: { continue: symbol }) => symbol,
  ): void;
}

interface HapiRequest {
  headers: Record<string, string | undefined>;
  raw: { req: IncomingMessage };
}

/**
 * Stops serverless-offline from changing requests and answers. It acts on the parsed headers but
 * gives the handler the raw ones, so these changes do not reach the handler.
 */
export function passRequestsThrough(server: HapiServer): void {
  server.ext("onRequest", ({ headers, raw }, toolkit) => {
    // It would allow every origin, whatever ALLOWED_ORIGINS says.
    delete headers.origin;
    // It would call a body without a type JSON.
    if (!headers["content-type"]) raw.req.rawHeaders.push("content-type", BYTES);
    // It would decode other types as UTF-8, and drop JSON such as `null`.
    headers["content-type"] = BYTES;
    return toolkit.continue;
  });
}
