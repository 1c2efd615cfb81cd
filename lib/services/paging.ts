import { invalid, type Problem } from "../core/problem";

export interface PageRequest {
  limit: number;
  /** Where the last page ended, in the listing's own terms. */
  after: string | undefined;
}

export interface Page<T> {
  items: T[];
  /** The `after` of the next page. */
  next: string | undefined;
}

export function badCursor(): Problem {
  return invalid("cursor", "cursor must be the nextCursor of an earlier page of this list.");
}

/** Refuses a cursor that this listing cannot have made. */
export function checkedCursor({ after }: PageRequest, shape: RegExp): string | undefined {
  if (after !== undefined && !shape.test(after)) throw badCursor();
  return after;
}

/** A page of a short list that is held whole. */
export function pageOf<T>(all: readonly T[], request: PageRequest): Page<T> {
  const start = Number(checkedCursor(request, /^\d{1,6}$/) ?? 0);
  const end = start + request.limit;
  return { items: all.slice(start, end), next: end < all.length ? String(end) : undefined };
}
