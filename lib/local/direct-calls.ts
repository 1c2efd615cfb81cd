import { EventEmitter } from "node:events";
import type { Server } from "node:http";
import { databasesInProcess, NO_SIGNATURE } from "../store/connection";

/** A call as it would go over HTTP, and its answer. */
type Exchange = (request: {
  headers: Record<string, string>;
  body: Buffer;
}) => Promise<{ statusCode: number; body: string }>;

const HEADERS = { "content-type": "application/x-amz-json-1.0", ...NO_SIGNATURE };

/**
 * Has this process's clients of `endpoint` call `server` directly. Gives the way to stop that, which
 * waits for the calls under way, because dynalite ends the process if its files close under one.
 */
export function takeDirectCalls(server: Server, endpoint: string): () => Promise<unknown> {
  const exchange = directCallsTo(server);
  const underWay = new Set<Promise<unknown>>();
  let isOpen = true;
  databasesInProcess.set(endpoint, (operation, input) => {
    if (!isOpen) throw new Error("The database is closed.");
    const answer = call(exchange, operation, input);
    underWay.add(answer);
    return answer.finally(() => underWay.delete(answer));
  });
  return () => {
    databasesInProcess.delete(endpoint);
    isOpen = false;
    return Promise.allSettled(underWay);
  };
}

async function call(exchange: Exchange, operation: string, input: object): Promise<object> {
  const { statusCode, body } = await exchange({
    headers: { ...HEADERS, "x-amz-target": `DynamoDB_20120810.${operation}` },
    body: Buffer.from(JSON.stringify(withBinary(input, toBase64))),
  });
  const output = JSON.parse(body || "{}");
  if (statusCode === 200) return withBinary(output, fromBase64) as object;
  const { __type = "", message = `The database answered ${statusCode}.` } = output;
  throw Object.assign(new Error(message), { name: __type.replace(/.*#/, "") });
}

const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
const fromBase64 = (text: string): Uint8Array => Buffer.from(text, "base64");

/** A copy with each binary value converted. An attribute that is named `B` holds an object instead. */
function withBinary<T>(value: unknown, convert: (binary: T) => unknown, key = ""): unknown {
  if (Array.isArray(value)) return value.map((each) => withBinary(each, convert, key));
  const isLeaf = typeof value !== "object" || value === null || ArrayBuffer.isView(value);
  if (isLeaf) return key === "B" || key === "BS" ? convert(value as T) : value;
  const copy: Record<string, unknown> = {};
  for (const [name, each] of Object.entries(value)) copy[name] = withBinary(each, convert, name);
  return copy;
}

/**
 * Hands calls straight to a dynalite's request listener, in objects with the little that it uses.
 * Both ends of a socket cost about as much as the database's own work.
 */
export function directCallsTo(server: Server): Exchange {
  return ({ headers, body }) =>
    new Promise((resolve) => {
      const request = Object.assign(new EventEmitter(), { method: "POST", url: "/", headers });
      const response = {
        statusCode: 0,
        setHeader() {},
        end(text = "") {
          resolve({ statusCode: response.statusCode, body: text });
        },
      };
      server.emit("request", request, response);
      request.emit("data", body);
      request.emit("end");
    });
}
