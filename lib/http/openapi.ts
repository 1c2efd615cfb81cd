import { STATUS_CODES } from "node:http";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { version } from "../../package.json";
import { count, described, named, optional, type Schema } from "../core/schemas";
import { MAX_KEY_LENGTH, MIN_TOKENLESS_KEY_LENGTH } from "./api-handler";
import { HEAVY_ROUTES } from "./heavy-routes";
import { PLAY_ROUTES } from "./play-routes";
import { STATUS_OF } from "./problems";
import type { Route } from "./route";

type Json = Record<string, unknown>;

const INTRODUCTION = `Hangman and Boggle: solo games, shared puzzles, rooms and word lists.

- A body is read as JSON whatever its \`Content-Type\`; an empty one is \`{}\`. An unknown field is a 400.
- A move that the rules turn down is a 200 with an \`outcome\`. Errors are RFC 9457 problem documents.
- Send an \`Idempotency-Key\` with each POST, and a retry takes no second effect.
- Ignore fields, codes and enum values that you do not know: later releases may add some.`;

const problem = named(
  "Problem",
  v.object({
    title: v.string(),
    status: count,
    code: named("ProblemCode", v.picklist(Object.keys(STATUS_OF))),
    detail: described("The cause and the cure.", v.string()),
    field: optional("The field, parameter or header at fault.", v.string()),
    requestId: v.string(),
  }),
);

const HEADERS = {
  IdempotencyKey: {
    name: "Idempotency-Key",
    in: "header",
    description:
      "A retry with the same key takes no second effect, for at least 24 hours. To create " +
      `something without a token it must be random, and ${MIN_TOKENLESS_KEY_LENGTH} characters or more.`,
    schema: { type: "string", minLength: 1, maxLength: MAX_KEY_LENGTH },
  },
  PlayerId: {
    name: "Player-Id",
    in: "header",
    description: "With a server key as the bearer: the app's own id for the player. Never shown.",
    schema: { type: "string", pattern: "^[ -~]{1,128}$" },
  },
};

const SECURITY: Record<Route["access"], Json[]> = {
  public: [],
  anyone: [{}, { bearer: [] }],
  player: [{ bearer: [] }],
};

/** The API's reference, from the routes and schemas that check requests. Made at build time. */
export function openApiDocument(): Json {
  const schemas: Json = {};
  const convert = (schema: Schema<unknown>): Json => jsonSchemaOf(schema, schemas);
  const paths: Record<string, Json> = {};
  for (const route of [...PLAY_ROUTES, ...HEAVY_ROUTES]) {
    const operation = operationOf(route, convert);
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation };
  }
  const problemResponse = {
    description: "A refusal. 429, 503 and a 409 that will pass come with `Retry-After`.",
    content: { "application/problem+json": { schema: convert(problem) } },
  };
  return {
    openapi: "3.1.0",
    info: {
      title: "wordgames",
      version,
      description: INTRODUCTION,
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/" }],
    paths,
    components: {
      schemas,
      parameters: HEADERS,
      responses: { Problem: problemResponse },
      securitySchemes: {
        bearer: {
          type: "http",
          scheme: "bearer",
          description: "A player's token or a server key.",
        },
      },
    },
  };
}

function operationOf(route: Route, convert: (schema: Schema<unknown>) => Json): Json {
  const { operationId, summary, description, method, access, body } = route;
  const inPath = [...route.path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: name === "number" ? "integer" : "string" },
  }));
  const inQuery = Object.entries(route.query ?? {}).map(([name, field]) => {
    const { description, ...schema } = convert(field as Schema<unknown>);
    return { name, in: "query", description, schema };
  });
  const inHeaders = [method === "POST" && "IdempotencyKey", access !== "public" && "PlayerId"]
    .filter(Boolean)
    .map((name) => ({ $ref: `#/components/parameters/${name}` }));
  const responses = Object.entries(route.responses).map(([status, schema]) => {
    const content = {
      ...(schema && { "application/json": { schema: convert(schema) } }),
      ...(route.givesCsv && { "text/csv": { schema: { type: "string" } } }),
    };
    return [status, { description: STATUS_CODES[status], ...(status !== "204" && { content }) }];
  });
  return {
    operationId,
    tags: [route.tag],
    summary,
    description,
    security: SECURITY[access],
    parameters: [...inPath, ...inQuery, ...inHeaders],
    requestBody: body && {
      required: !v.is(body, {}),
      content: {
        "application/json": { schema: convert(body) },
        ...(route.takesFile && {
          "application/octet-stream": { schema: { type: "string", format: "binary" } },
        }),
      },
    },
    responses: {
      ...Object.fromEntries(responses),
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

/** Converts a schema, moving each named part of it into `components`. */
function jsonSchemaOf(schema: Schema<unknown>, components: Json): Json {
  const options = { target: "draft-2020-12" as const, ignoreActions: ["check"] };
  const { $schema: _, $defs = {}, ...root } = toJsonSchema(schema, options);
  function tidy(node: unknown): unknown {
    if (Array.isArray(node)) return node.map(tidy);
    if (typeof node !== "object" || node === null) return node;
    const { $ref, ...own } = node as Json;
    if (typeof $ref === "string") {
      return tidy({ ...Object($defs[$ref.replace("#/$defs/", "")]), ...own });
    }
    const tidied = Object.fromEntries(Object.entries(own).map(([key, part]) => [key, tidy(part)]));
    if (typeof tidied.title !== "string") return tidied;
    const { title, description, ...shape } = tidied;
    components[title] = shape;
    return { $ref: `#/components/schemas/${title}`, description };
  }
  return tidy(root) as Json;
}
