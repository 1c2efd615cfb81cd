import type { Log } from "../services/log";

export interface HttpRequest {
  method: string;
  path: string;
  query: URLSearchParams;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  body: Buffer;
  /** As the gateway saw it. No header is trusted for this. */
  address: string;
  /** Adds the request's id to each line. */
  log: Log;
}

export interface HttpResponse {
  status: number;
  headers?: Record<string, string>;
  /** Text is JSON; anything else goes as bytes. */
  body?: string | Buffer;
}

export function json(status: number, body: object): HttpResponse {
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

export function csv(fileName: string, text: string): HttpResponse {
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${fileName}"`,
  };
  return { status: 200, headers, body: Buffer.from(text) };
}

export const NO_CONTENT: HttpResponse = { status: 204 };

/** A header's media type, without its parameters. */
export function mediaType(header: string | undefined): string {
  return header?.split(";")[0]?.trim().toLowerCase() ?? "";
}
