import { WordgamesError } from "../client/error";

const MOST_QUOTED = 200;

/** Why a check failed, and what to do about it. */
export class Failure extends Error {
  constructor(
    cause: string,
    readonly cure: string,
    /** Of the answer that was not the one hoped for. Only the server's own errors have a `code`. */
    readonly answer: { status?: number; code?: string; field?: string } = {},
  ) {
    super(cause);
  }
}

export const MEND_THE_PATH =
  "Make any proxy or CDN pass requests and answers on unchanged. If there is none, deploy again.";

/** Fails unless the server did what the rules say. */
export function insist(holds: unknown, cause: string, cure: string = MEND_THE_PATH): asserts holds {
  if (!holds) throw new Failure(cause, cure);
}

export function failureOf(error: unknown): Failure {
  // The client takes whatever its `fetch` throws for a fault of the network.
  const cause = error instanceof WordgamesError ? (error.cause ?? error) : error;
  if (cause instanceof Failure) return cause;
  return new Failure(
    `An answer was not what this version of wordgames expects: ${quoted(Object(cause).message)}`,
    `Use the version of this command that was deployed. ${MEND_THE_PATH}`,
  );
}

/** Text from the server, cut to a length that fits in a line. */
export function quoted(text: unknown): string {
  const whole = String(text);
  return `"${whole.length > MOST_QUOTED ? `${whole.slice(0, MOST_QUOTED)}…` : whole}"`;
}
