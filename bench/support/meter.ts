import type { ConsumedCapacity, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { PRICES } from "../../lib/ceiling/prices";
import type { Client } from "../../lib/client";
import type { Clock } from "../../lib/core/time";
import { apiHandler } from "../../lib/http/api-handler";
import type { HttpHandler } from "../../lib/http/gateway";
import { HEAVY_ROUTES } from "../../lib/http/heavy-routes";
import { PLAY_ROUTES } from "../../lib/http/play-routes";
import { socketHandler } from "../../lib/http/socket-handler";
import { readConfig } from "../../lib/services/config";
import { type Context, createContext } from "../../lib/services/context";
import type { Push } from "../../lib/services/push";
import { connect } from "../../lib/store/connection";
import { type Item, storedBytes } from "../../lib/store/item";
import { clientOf } from "./functions";
import type { Gate } from "./waves";

/** An assumption, not a measurement: what the network adds to each call to DynamoDB on AWS. */
const NETWORK_MS = 5;

const OPEN: Gate = (call) => call();

interface Units {
  readUnits: number;
  writeUnits: number;
}

export interface Reading extends Units {
  pushes: number;
  requests: number;
  databaseCalls: number;
  milliseconds: number;
  /** Of this whole process, so it holds only for requests that are sent one at a time. */
  processorMs: number;
  bytesSent: number;
  /** What writes have added to the table. Deletions are not taken off. */
  bytesStored: number;
  partitions: Map<string, Units>;
}

export interface Meter {
  /** A client of one warm function. */
  client: Client;
  /** Starts one more function on the same meter. `adjust` can change its settings. */
  startFunction(adjust?: (context: Context) => void): HttpHandler;
  /** Opens a socket to the address that the API gave. */
  connectSocket(url: string): Promise<void>;
  readingOf(work: () => Promise<unknown>, gate?: Gate): Promise<Reading>;
}

/** In millionths of a dollar, for a function of 1 GB, without data transfer. */
export function priceOf(reading: Reading): number {
  const seconds = (reading.milliseconds + reading.databaseCalls * NETWORK_MS) / 1000;
  return (
    reading.requests * PRICES.request +
    reading.pushes * PRICES.push +
    reading.readUnits * PRICES.readUnit +
    reading.writeUnits * PRICES.writeUnit +
    seconds * PRICES.gigabyteSecond
  );
}

function noReading(): Reading {
  const counts = { requests: 0, databaseCalls: 0, milliseconds: 0, processorMs: 0, bytesSent: 0 };
  return {
    readUnits: 0,
    writeUnits: 0,
    pushes: 0,
    bytesStored: 0,
    ...counts,
    partitions: new Map(),
  };
}

/** The real handlers, counting what AWS would bill. Capacity units are as dynalite reports them. */
export function createMeter(now: Clock = Date.now): Meter {
  let reading = noReading();
  let gate = OPEN;
  const database = meteredDatabase(
    () => reading,
    (call) => gate(call),
  );
  const push: Push = {
    socketUrl: () => "ws://bench",
    async send() {
      reading.pushes++;
      return "sent";
    },
  };
  const newContext = (): Context =>
    createContext(process.env, { now, push, log: () => {} }, () => database);

  async function billed<T>(invoke: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const before = process.cpuUsage();
    const result = await invoke();
    const { user, system } = process.cpuUsage(before);
    reading.processorMs += (user + system) / 1000;
    reading.requests++;
    reading.milliseconds += performance.now() - start;
    return result;
  }

  function startFunction(adjust?: (context: Context) => void): HttpHandler {
    const context = newContext();
    adjust?.(context);
    const handler = apiHandler([...PLAY_ROUTES, ...HEAVY_ROUTES], context);
    return async (event) => {
      const result = await billed(() => handler(event));
      const encoding = result.isBase64Encoded ? "base64" : "utf8";
      reading.bytesSent += Buffer.byteLength(result.body ?? "", encoding);
      return result;
    };
  }

  const socket = socketHandler(newContext());
  return {
    client: clientOf(startFunction()),
    startFunction,
    async connectSocket(url) {
      const ticket = new URL(url).searchParams.get("ticket") ?? "";
      const requestContext = { eventType: "CONNECT" as const, connectionId: ticket };
      await billed(() => socket({ requestContext, queryStringParameters: { ticket } }));
    },
    async readingOf(work, ownGate = OPEN) {
      const own = noReading();
      [reading, gate] = [own, ownGate];
      await work();
      [reading, gate] = [noReading(), OPEN];
      return own;
    },
  };
}

function meteredDatabase(current: () => Reading, gate: Gate): DynamoDBClient {
  const database = connect(readConfig(process.env).table);
  const sizes = new Map<string, number>();
  function growthBy({ Item: item }: { Item?: Item }): number {
    const key = `${item?.pk?.S} ${item?.sk?.S}`;
    const before = sizes.get(key) ?? 0;
    sizes.set(key, storedBytes(item));
    return Math.max(0, storedBytes(item) - before);
  }
  database.middlewareStack.add(
    (next, { commandName = "" }) =>
      async (call) => {
        // The least that is billed, also for a write whose condition fails.
        let units = 1;
        try {
          const answer = await gate(() =>
            next({ ...call, input: { ...call.input, ReturnConsumedCapacity: "TOTAL" } }),
          );
          const { ConsumedCapacity } = answer.output as { ConsumedCapacity?: ConsumedCapacity };
          units = Math.max(1, [ConsumedCapacity].flat()[0]?.CapacityUnits ?? 0);
          current().bytesStored += growthBy(Object(call.input));
          return answer;
        } finally {
          const kind = /Get|Query/.test(commandName) ? "readUnits" : "writeUnits";
          addCall(current(), kind, units, partitionsOf(call.input));
        }
      },
    { step: "initialize" },
  );
  return database;
}

function addCall(reading: Reading, kind: keyof Units, units: number, partitions: string[]): void {
  reading.databaseCalls++;
  reading[kind] += units;
  for (const partition of partitions) {
    const used = reading.partitions.get(partition) ?? { readUnits: 0, writeUnits: 0 };
    used[kind] += units / partitions.length;
    reading.partitions.set(partition, used);
  }
}

function partitionsOf(input: object): string[] {
  const { Key, Item, ExpressionAttributeValues, RequestItems } = Object(input);
  const keys: Item[] = Object(Object.values(RequestItems ?? {})[0]).Keys ?? [
    Key ?? Item ?? { pk: ExpressionAttributeValues?.[":pk"] },
  ];
  return keys.map(({ pk }) => pk?.S ?? "");
}
