import type { ConsumedCapacity } from "@aws-sdk/client-dynamodb";
import type { Client } from "../../lib/client";
import { apiHandler } from "../../lib/http/api-handler";
import { HEAVY_ROUTES } from "../../lib/http/heavy-routes";
import { PLAY_ROUTES } from "../../lib/http/play-routes";
import { socketHandler } from "../../lib/http/socket-handler";
import { readConfig } from "../../lib/services/config";
import { createContext } from "../../lib/services/context";
import { connect } from "../../lib/store/connection";
import { clientOf } from "./functions";

export interface Usage {
  requests: number;
  pushes: number;
  databaseCalls: number;
  readUnits: number;
  writeUnits: number;
  milliseconds: number;
}

export interface Meter {
  client: Client;
  /** Opens a socket to the address that the API gave. */
  connectSocket(url: string): Promise<void>;
  usageOf(work: () => Promise<unknown>): Promise<Usage>;
}

function noUsage(): Usage {
  return { requests: 0, pushes: 0, databaseCalls: 0, readUnits: 0, writeUnits: 0, milliseconds: 0 };
}

/** The real handlers, counting what AWS would bill. Capacity units are as dynalite reports them. */
export function createMeter(): Meter {
  let usage = noUsage();
  const database = connect(readConfig(process.env).table);
  database.middlewareStack.add(
    (next, { commandName = "" }) =>
      async (call) => {
        const kind = /Get|Query/.test(commandName) ? "readUnits" : "writeUnits";
        // The least that is billed, also for a write whose condition fails.
        usage.databaseCalls++;
        usage[kind]++;
        const answer = await next(call);
        const { ConsumedCapacity } = answer.output as { ConsumedCapacity?: ConsumedCapacity };
        usage[kind] += Math.max(1, [ConsumedCapacity].flat()[0]?.CapacityUnits ?? 0) - 1;
        return answer;
      },
    { step: "initialize" },
  );
  const context = createContext(
    process.env,
    {
      log: () => {},
      push: {
        socketUrl: () => "ws://bench",
        async send() {
          usage.pushes++;
          return "sent";
        },
      },
    },
    () => database,
  );

  async function billed<T>(invoke: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await invoke();
    usage.requests++;
    usage.milliseconds += performance.now() - start;
    return result;
  }

  const http = apiHandler([...PLAY_ROUTES, ...HEAVY_ROUTES], context);
  const socket = socketHandler(context);
  return {
    client: clientOf((event) => billed(() => http(event))),
    async connectSocket(url) {
      const ticket = new URL(url).searchParams.get("ticket") ?? "";
      const requestContext = { eventType: "CONNECT" as const, connectionId: ticket };
      await billed(() => socket({ requestContext, queryStringParameters: { ticket } }));
    },
    async usageOf(work) {
      usage = noUsage();
      await work();
      return { ...usage };
    },
  };
}
