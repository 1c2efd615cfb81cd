import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { closeServer, listenOnLoopback } from "../support/database";

/**
 * Stands where the gateway would. `fault(call, forward)` may change `call` (`{method, path, headers,
 * body}`), and may give an answer (`{status, headers, body}`) in place of `forward()`'s.
 * `socketFault` is a status that refuses sockets, or "deaf" to close them at their first message.
 */
export async function startFaultyProxy(target) {
  const { hostname: host, port } = new URL(target);
  const proxy = { url: "", calls: [], fault: undefined, socketFault: undefined, close };

  async function forward({ method, path, headers, body }) {
    const plain = { ...headers, "accept-encoding": "identity", "content-length": body.length };
    const outgoing = request({ host, port, method, path, headers: plain });
    const [reply] = await once(outgoing.end(body), "response");
    const { "content-length": _, ...kept } = reply.headers;
    return { status: reply.statusCode, headers: kept, body: await buffer(reply) };
  }

  const server = createServer(async (incoming, outgoing) => {
    try {
      const { method, url: path, headers } = incoming;
      const call = { method, path, headers, body: await buffer(incoming) };
      proxy.calls.push(call);
      let forwarded;
      const send = () => (forwarded ??= forward(call));
      const answer = (await proxy.fault?.(call, send)) || (await send());
      outgoing.writeHead(answer.status, answer.headers).end(answer.body);
    } catch {
      outgoing.destroy();
    }
  });

  server.on("upgrade", ({ url, headers }, client) => {
    const { socketFault } = proxy;
    client.on("error", () => client.destroy());
    if (typeof socketFault === "number") return client.end(`HTTP/1.1 ${socketFault} No\r\n\r\n`);
    const upstream = connect(Number(port), host).on("error", () => client.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    upstream.on("data", (data) =>
      socketFault === "deaf" && data.includes('"room"') ? client.destroy() : client.write(data),
    );
    client.on("close", () => upstream.destroy()).pipe(upstream);
    upstream.on("close", () => client.destroy());
  });

  function close() {
    return closeServer(server);
  }

  proxy.url = await listenOnLoopback(server);
  return proxy;
}
