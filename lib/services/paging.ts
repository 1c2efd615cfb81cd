import * as v from "valibot";
import { invalid, type Problem } from "../core/problem";
import {
  described,
  type Optional,
  optional,
  type Schema,
  text,
  wholeNumber,
} from "../core/schemas";

const DEFAULT_LIMIT = 50;

export interface PageRequest {
  limit: number;
  /** Where the last page ended, in the listing's own terms. */
  after: string | undefined;
}

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export function pageQuery(maxLimit = 100): { limit: Optional<number>; cursor: Optional<string> } {
  return {
    limit: optional(`The most items to give. Default: ${DEFAULT_LIMIT}.`, wholeNumber(1, maxLimit)),
    cursor: optional("The `nextCursor` of the page before.", text(1, 1000)),
  };
}

export function pageFields<T>(item: Schema<T>): {
  items: Schema<T[]>;
  nextCursor: Schema<string | null>;
} {
  return {
    items: v.array(item),
    nextCursor: described("Null on the last page.", v.nullable(v.string())),
  };
}

export function pageSchema<T>(item: Schema<T>): Schema<Page<T>> {
  return v.object(pageFields(item));
}

export function pageRequest(query: { limit?: number; cursor?: string }): PageRequest {
  const { limit = DEFAULT_LIMIT, cursor } = query;
  const after = cursor && Buffer.from(cursor, "base64url").toString();
  if (cursor !== undefined && cursorOf(after) !== cursor) throw badCursor();
  return { limit, after };
}

/** `next` is the `after` of the page that follows, if there is one. */
export function page<T>(items: T[], next: string | undefined): Page<T> {
  return { items, nextCursor: cursorOf(next) };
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
  return page(all.slice(start, end), end < all.length ? String(end) : undefined);
}

function cursorOf(position: string | undefined): string | null {
  return position === undefined ? null : Buffer.from(position).toString("base64url");
}

function badCursor(): Problem {
  return invalid("cursor", "cursor must be the nextCursor of an earlier page of this list.");
}
