// A DynamoDB here is a function from a call's `headers` and `input` to a `{status, body}`.
// Without a socket, no call is tried again because the machine is busy or a connection has idled.
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { directCallsTo } from "../../lib/local/direct-calls";

export const JSON_HEADERS = { "content-type": "application/x-amz-json-1.0" };

/** Hands each call straight to a dynalite. */
export function dynamoIn(server) {
  const call = directCallsTo(server);
  return async (headers, input) => {
    // As over a socket, other requests get their turn between two calls.
    await nextTurn();
    if (!server.listening) throw new Error("The test's database is closed.");
    const { statusCode, body } = await call({ headers, body: Buffer.from(JSON.stringify(input)) });
    return { status: statusCode, body: JSON.parse(body) };
  };
}

/** Sends each call to another program, on a connection of its own. */
export function dynamoAt(endpoint) {
  return async ({ "content-length": _, ...headers }, input) => {
    const sending = request(endpoint, { method: "POST", agent: false, headers });
    const [reply] = await once(sending.end(JSON.stringify(input)), "response");
    return { status: reply.statusCode, body: await json(reply) };
  };
}

/** Makes a client of the SDK send its calls to `dynamo`. */
export function wired(client, dynamo) {
  client.config.requestHandler = {
    async handle({ headers, body: sent }) {
      const { status, body } = await dynamo(headers, JSON.parse(new TextDecoder().decode(sent)));
      const bytes = Buffer.from(JSON.stringify(body));
      return { response: { statusCode: status, headers: JSON_HEADERS, body: bytes } };
    },
  };
  return client;
}
