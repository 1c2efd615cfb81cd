import { EventEmitter } from "node:events";
import type { Server } from "node:http";
import { type DirectCall, databasesInProcess } from "../store/connection";

/**
 * Has this process's clients of `endpoint` call `server` directly. Gives the way to stop that, which
 * waits for the calls under way, because dynalite ends the process if its files close under one.
 */
export function takeDirectCalls(server: Server, endpoint: string): () => Promise<unknown> {
  const call = directCallsTo(server);
  const underWay = new Set<Promise<unknown>>();
  let isOpen = true;
  databasesInProcess.set(endpoint, (request) => {
    if (!isOpen) throw new Error("The database is closed.");
    const answer = call(request);
    underWay.add(answer);
    return answer.finally(() => underWay.delete(answer));
  });
  return () => {
    databasesInProcess.delete(endpoint);
    isOpen = false;
    return Promise.allSettled(underWay);
  };
}

/**
 * Hands calls straight to a dynalite's request listener, in objects with the little that it uses.
 * Both ends of a socket cost about as much as the database's own work.
 */
export function directCallsTo(server: Server): DirectCall {
  return ({ headers, body }) =>
    new Promise((resolve) => {
      const request = Object.assign(new EventEmitter(), { method: "POST", url: "/", headers });
      const response = {
        statusCode: 0,
        setHeader() {},
        end(text = "") {
          resolve({ statusCode: response.statusCode, headers: {}, body: Buffer.from(text) });
        },
      };
      server.emit("request", request, response);
      request.emit("data", Buffer.from(body.buffer, body.byteOffset, body.byteLength));
      request.emit("end");
    });
}
