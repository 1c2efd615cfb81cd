import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { type Client, createClient } from "../../lib/client";
import type { HttpHandler } from "../../lib/http/gateway";

/** A handler in a process of its own, which takes one event at a time. */
export interface HostedFunction {
  invoke: HttpHandler;
  /** The last call's times inside the handler, and the process's peak resident memory so far. */
  last: { milliseconds: number; processorMs: number; peakMegabytes: number };
  stop(): void;
}

export function hostFunction(bundle: string): HostedFunction {
  const child = fork(join(__dirname, "function-host.js"), [bundle], {
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const hosted: HostedFunction = {
    async invoke(event) {
      child.send(event);
      const [{ result, ...measured }] = await once(child, "message");
      hosted.last = measured;
      return result;
    },
    last: { milliseconds: 0, processorMs: 0, peakMegabytes: 0 },
    stop: () => child.kill(),
  };
  return hosted;
}

/** The real client, with a handler in place of the network. */
export function clientOf(handler: HttpHandler, address?: string): Client {
  return createClient({
    baseUrl: "http://bench",
    retries: 0,
    async fetch(url, { method, headers, body }) {
      const bytes = Buffer.from(await new Blob([body ?? ""]).arrayBuffer());
      return responseOf(await handler(eventOf(method, url, headers, bytes, address)));
    },
  });
}

export function eventOf(
  method: string,
  url: string,
  headers: Record<string, string>,
  body: Buffer,
  sourceIp = "127.0.0.1",
): APIGatewayProxyEventV2 {
  const { pathname, search } = new URL(url, "http://bench");
  return {
    rawPath: pathname,
    rawQueryString: search.slice(1),
    headers,
    requestContext: { http: { method, sourceIp } },
    body: body.toString("base64"),
    isBase64Encoded: true,
  } as APIGatewayProxyEventV2;
}

function responseOf(result: APIGatewayProxyStructuredResultV2): Response {
  const { statusCode: status, headers, body, isBase64Encoded } = result;
  const bytes = body ? Buffer.from(body, isBase64Encoded ? "base64" : "utf8") : null;
  const content = bytes && headers?.["content-encoding"] ? gunzipSync(bytes) : bytes;
  return new Response(content, { status, headers: headers as Record<string, string> });
}
