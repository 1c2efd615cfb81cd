import { STATUS_CODES } from "node:http";
import type { Problem, ProblemCode } from "../core/problem";
import type { HttpResponse } from "./messages";

export const STATUS_OF: Record<ProblemCode, number> = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  game_over: 409,
  no_hint: 409,
  room_locked: 409,
  room_full: 409,
  round_in_progress: 409,
  not_started: 409,
  busy: 409,
  too_large: 413,
  unsatisfiable: 422,
  too_complex: 422,
  unreadable_file: 422,
  idempotency_mismatch: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

/** An RFC 9457 problem document. */
export function problemResponse(problem: Problem, requestId: string): HttpResponse {
  const { code, message: detail, field, latest, retryAfterSeconds } = problem;
  const status = STATUS_OF[code];
  const headers: Record<string, string> = { "content-type": "application/problem+json" };
  if (retryAfterSeconds !== undefined) headers["retry-after"] = String(retryAfterSeconds);
  if (code === "unauthorized") headers["www-authenticate"] = "Bearer";
  const title = STATUS_CODES[status];
  const body = JSON.stringify({ title, status, code, detail, field, latest, requestId });
  return { status, headers, body };
}
