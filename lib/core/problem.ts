/** Every reason for which a request can be refused. */
export type ProblemCode =
  | "invalid_request"
  | "unauthorized"
  | "forbidden"
  | "not_found"
  | "method_not_allowed"
  | "game_over"
  | "no_hint"
  | "room_locked"
  | "room_full"
  | "round_in_progress"
  | "not_started"
  | "busy"
  | "too_large"
  | "unsatisfiable"
  | "too_complex"
  | "unreadable_file"
  | "idempotency_mismatch"
  | "rate_limited"
  | "unavailable"
  | "internal";

interface ProblemOptions extends ErrorOptions {
  field?: string;
  latest?: string;
  retryAfterSeconds?: number;
}

/** An expected refusal. Its message gives cause and cure, and is safe to show to the caller. */
export class Problem extends Error {
  override readonly name = "Problem";
  readonly code: ProblemCode;
  /** The input at fault, such as `size` or `words.3`. */
  readonly field: string | undefined;
  /** For a time that is out of range: the latest that would be taken. */
  readonly latest: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ProblemCode, detail: string, options: ProblemOptions = {}) {
    super(detail, options);
    this.code = code;
    this.field = options.field;
    this.latest = options.latest;
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

export function invalid(field: string, detail: string): Problem {
  return new Problem("invalid_request", detail, { field });
}

/** Refuses a body that has `field` and also one of its `rivals`. */
export function refuseTogether(body: object, field: string, rivals: readonly string[]): void {
  const rival = field in body && rivals.find((name) => name !== field && name in body);
  if (rival) throw invalid(rival, `${rival} cannot be given with ${field}. Leave one of them out.`);
}

export function internal(cause: unknown): Problem {
  const detail = "Something went wrong on the server. Give its operator the requestId.";
  return new Problem("internal", detail, { cause });
}

export function busy(cause: string): Problem {
  return new Problem("busy", `${cause} Try again.`, { retryAfterSeconds: 1 });
}

export function notFound(detail: string, field?: string): Problem {
  return new Problem("not_found", detail, { field });
}

export function forbidden(detail: string, field?: string): Problem {
  return new Problem("forbidden", detail, { field });
}

export function unsatisfiable(detail: string, field?: string): Problem {
  return new Problem("unsatisfiable", detail, { field });
}
