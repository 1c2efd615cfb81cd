import * as v from "valibot";
import { described, optional, type Schema, text, wholeNumber } from "../core/schemas";
import { badCursor, type Page, type PageRequest } from "../services/paging";

const DEFAULT_LIMIT = 50;

type PageFields = {
  limit: v.OptionalSchema<Schema<number>, undefined>;
  cursor: v.OptionalSchema<Schema<string>, undefined>;
};

export function pageQuery(maxLimit = 100): PageFields {
  return {
    limit: optional(`The most items to give. Default: ${DEFAULT_LIMIT}.`, wholeNumber(1, maxLimit)),
    cursor: optional("The `nextCursor` of the page before.", text(1, 1000)),
  };
}

export function pageSchema(item: Schema<unknown>, more: v.ObjectEntries = {}): Schema<unknown> {
  return v.object({
    items: v.array(item),
    nextCursor: described("Null on the last page.", v.nullable(v.string())),
    ...more,
  });
}

export function pageRequest(query: { limit?: number; cursor?: string }): PageRequest {
  const { limit = DEFAULT_LIMIT, cursor } = query;
  const after = cursor && Buffer.from(cursor, "base64url").toString();
  if (cursor !== undefined && cursorOf(after) !== cursor) throw badCursor();
  return { limit, after };
}

export function viewPage({ items, next, ...more }: Page<unknown>): object {
  return { items, nextCursor: cursorOf(next), ...more };
}

function cursorOf(position: string | undefined): string | null {
  return position === undefined ? null : Buffer.from(position).toString("base64url");
}
