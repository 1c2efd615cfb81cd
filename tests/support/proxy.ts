import { Agent, createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { closeServer, listenOnLoopback } from "./database";

const WRITES = new Set(["PutItem", "UpdateItem", "DeleteItem"]);

/** An answer in DynamoDB's error format. */
export function dynamoError(name, status = 400) {
  return { status, body: { __type: `com.amazonaws.dynamodb.v20120810#${name}`, message: name } };
}

/** Return this from `intercept` to close the connection without an answer. */
export const HANG_UP = { status: 0, body: {} };

/** An item's size as DynamoDB bills it. */
export function itemBytes(item = {}) {
  const sizeOf = (value) =>
    value.B
      ? Buffer.from(value.B, "base64").length
      : Buffer.byteLength(Object.values(value).join());
  return Object.entries(item).reduce((sum, [name, value]) => sum + name.length + sizeOf(value), 0);
}

/**
 * Stands before a DynamoDB and records each call as `{action, input, isWrite, output}`. Set
 * `intercept(call, forward)` to misbehave; `forward()` sends `call.input` on, giving `{status, body}`.
 */
export async function startProxy(target) {
  const agent = new Agent({ keepAlive: true, maxSockets: 50 });
  const proxy = { endpoint: "", calls: [], intercept: undefined, close };

  function forward(call, headers) {
    const body = Buffer.from(JSON.stringify(call.input));
    const options = {
      method: "POST",
      agent,
      headers: { ...headers, "content-length": body.length },
    };
    return new Promise((resolve, reject) => {
      request(target, options, async (reply) => {
        call.output = JSON.parse((await text(reply)) || "{}");
        resolve({ status: reply.statusCode, body: call.output });
      })
        .on("error", reject)
        .end(body);
    });
  }

  const server = createServer(async (incoming, outgoing) => {
    try {
      const action = String(incoming.headers["x-amz-target"]).split(".")[1];
      const call = { action, input: JSON.parse(await text(incoming)), isWrite: WRITES.has(action) };
      proxy.calls.push(call);
      const send = () => forward(call, incoming.headers);
      const answer = await (proxy.intercept ? proxy.intercept(call, send) : send());
      if (answer === HANG_UP) return outgoing.destroy();
      outgoing.writeHead(answer.status, { "content-type": "application/x-amz-json-1.0" });
      outgoing.end(JSON.stringify(answer.body));
    } catch (error) {
      outgoing.destroy(error);
    }
  });

  function close() {
    agent.destroy();
    return closeServer(server);
  }

  proxy.endpoint = await listenOnLoopback(server);
  return proxy;
}
