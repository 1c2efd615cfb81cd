import type * as v from "valibot";
import type { Fields, Schema } from "../core/schemas";
import type { Context } from "../services/context";
import type { Intent } from "../services/intent";
import type { Caller } from "../services/players/callers";
import type { Cost } from "../services/rate-limits";
import type { HttpRequest, HttpResponse } from "./messages";
import type { Addressed } from "./router";

type ParameterNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParameterNames<Rest>
  : never;

/** A request that has been authenticated and checked. */
export interface Call<Path = string, Query = object, Body = unknown> {
  context: Context;
  caller: Caller;
  intent: Intent;
  parameters: Record<ParameterNames<Path>, string>;
  query: Query;
  body: Body;
  request: HttpRequest;
}

/** One operation. Requests are checked against it, and the OpenAPI document is made from it. */
export interface Route<
  Path extends string = string,
  Query extends v.ObjectEntries = v.ObjectEntries,
  Body = unknown,
> extends Addressed {
  path: Path;
  operationId: string;
  tag: string;
  summary: string;
  description?: string;
  /** `public` reads no credentials, even on a server that takes keys only. */
  access: "public" | "anyone" | "player";
  cost?: Cost;
  query?: Query;
  body?: Schema<Body>;
  /** Takes a file's bytes under any content type but JSON's. `body` is then `undefined`. */
  takesFile?: true;
  maxBodyBytes?: number;
  /** The JSON for each status of success; null is no JSON. */
  responses: Record<number, Schema<unknown> | null>;
  givesCsv?: true;
  handle(call: Call<Path, Fields<Query>, Body>): HttpResponse | Promise<HttpResponse>;
}

/** Types a route's `handle` by its path and schemas. */
export function route<Path extends string, Query extends v.ObjectEntries, Body>(
  definition: Route<Path, Query, Body>,
): Route {
  return definition as Route;
}
