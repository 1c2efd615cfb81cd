import type { ProblemCode } from "./types";

/** The API's codes, and three for a request that got no answer from it. More may be added. */
export type ErrorCode = ProblemCode | "network" | "timeout" | "unexpected_response";

interface Facts {
  status?: number;
  field?: string | undefined;
  latest?: string | undefined;
  requestId?: string | undefined;
  retryAfter?: number | undefined;
  cause?: unknown;
}

/** Any failed call, except one that its own signal aborted. */
export class WordgamesError extends Error {
  override readonly name = "WordgamesError";
  /** The HTTP status, or 0 if there was no answer. */
  readonly status: number;
  readonly code: ErrorCode;
  /** The cause and the cure, in plain words. */
  readonly detail: string;
  /** The field, parameter or header at fault. */
  readonly field: string | undefined;
  /** For a `dueAt` out of range: the latest time that it could be. */
  readonly latest: string | undefined;
  /** Finds the request in the server's logs. */
  readonly requestId: string | undefined;
  /** The seconds to wait before trying again, if the server said. */
  readonly retryAfter: number | undefined;

  constructor(code: ErrorCode, detail: string, facts: Facts = {}) {
    super(detail, facts);
    this.code = code;
    this.detail = detail;
    this.status = facts.status ?? 0;
    this.field = facts.field;
    this.latest = facts.latest;
    this.requestId = facts.requestId;
    this.retryAfter = facts.retryAfter;
  }
}

/** Whether the same request may well succeed later. */
export function isPassing(error: unknown): error is WordgamesError {
  if (!(error instanceof WordgamesError)) return false;
  const { status, code } = error;
  return status >= 500 || ["network", "timeout", "rate_limited", "busy"].includes(code);
}

/** A gateway or proxy answers in a form of its own, where only the status can be trusted. */
const BY_STATUS: Record<number, [ErrorCode, string]> = {
  400: ["invalid_request", "The request was refused on its way to the server."],
  401: ["unauthorized", "The request was stopped for lack of a login."],
  403: ["forbidden", "The request was blocked on its way to the server."],
  404: ["not_found", "Nothing is at this address. Check the server's address."],
  408: ["timeout", "The request took too long to send. Try again."],
  413: ["too_large", "The request is too large. Send less."],
  429: ["rate_limited", "The server has too many requests. Try again shortly."],
};
const SERVER_FAULT: [ErrorCode, string] = [
  "unavailable",
  "The server is not available. Try again shortly.",
];
const NOT_THE_API: [ErrorCode, string] = [
  "unexpected_response",
  "Something other than the game server answered. Check its address, and your connection.",
];

/** The error for any response but the one hoped for. `json` is its body, if that was JSON. */
export function errorFrom({ status, headers }: Response, json: unknown): WordgamesError {
  const { code, detail, field, latest, requestId } = Object(json);
  const facts = {
    status,
    requestId:
      requestId ?? headers.get("x-request-id") ?? headers.get("apigw-requestid") ?? undefined,
    retryAfter: secondsIn(headers.get("retry-after")),
  };
  if (typeof code === "string" && typeof detail === "string") {
    return new WordgamesError(code as ErrorCode, detail, { ...facts, field, latest });
  }
  const meaning = BY_STATUS[status] ?? (status >= 500 ? SERVER_FAULT : NOT_THE_API);
  return new WordgamesError(...meaning, facts);
}

/** `Retry-After` holds seconds or a date. */
function secondsIn(header: string | null): number | undefined {
  if (header && /^\d+$/.test(header)) return Number(header);
  const seconds = Math.ceil((Date.parse(header ?? "") - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
