import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import { backOff } from "../core/async";
import { internal, Problem } from "../core/problem";
import { IDLE_SOCKET_MS } from "../core/time";

export interface TableAddress {
  name: string;
  /** A DynamoDB other than AWS's own. */
  endpoint?: string | undefined;
}

/** Faults of the deployment or the code, which trying again does not cure. */
const LASTING_FAULTS = new Set([
  "AccessDeniedException",
  "CredentialsProviderError",
  "ResourceNotFoundException",
  "UnrecognizedClientException",
  "ValidationException",
]);

const CONDITION_FAILED = "ConditionalCheckFailedException";

const THROTTLED = /^(?:Throttling|ProvisionedThroughputExceeded|RequestLimitExceeded)/;

/** These name the SDK's features to AWS, feed a logger that is never given, and pass a trace on. */
const NEEDLESS_MIDDLEWARE = [
  "getUserAgentMiddleware",
  "loggerMiddleware",
  "recursionDetectionMiddleware",
];

const SILENCE_MS = 2000;
const QUEUEING_MS = 20_000;
const LOCAL_SOCKETS = 16;
const PATIENCE_MS = 60_000;
const PATIENT_TRIES = 6;

/** The embedded database checks no signature, only that a request has the headers of one. */
export const NO_SIGNATURE = {
  "x-amz-date": "20000101T000000Z",
  authorization: "AWS4-HMAC-SHA256 Credential=-, SignedHeaders=-, Signature=-",
};

const UNSIGNED: DynamoDBClientConfig["signer"] = {
  async sign(request) {
    Object.assign(request.headers, NO_SIGNATURE);
    return request;
  },
};

/** Takes a command's input and gives its output, or throws an error with DynamoDB's name for it. */
export type DirectCall = (operation: string, input: object) => Promise<object>;

/** By endpoint, the databases that run in this very process. Its clients need no socket for them. */
export const databasesInProcess = new Map<string | undefined, DirectCall>();

function clientOf({ endpoint }: TableAddress, settings: DynamoDBClientConfig): DynamoDBClient {
  const client = new DynamoDBClient({
    endpoint,
    // Otherwise the SDK sorts and assembles its middleware again for every call.
    cacheMiddleware: true,
    // Its own collector first loads Node's web streams, to see whether the body is one.
    streamCollector: async (body: Readable) => Buffer.concat(await body.toArray()),
    ...settings,
  });
  for (const name of NEEDLESS_MIDDLEWARE) client.middlewareStack.remove(name);
  const call = databasesInProcess.get(endpoint);
  if (!call) return client;
  // The rest of the SDK's work is for a network, and would be a third of a move's.
  client.middlewareStack.add(
    (_next, { commandName = "" }) =>
      async ({ input }) => ({
        output: { ...(await call(commandName.replace(/Command$/, ""), input)), $metadata: {} },
        response: undefined,
      }),
    { step: "initialize", priority: "high" },
  );
  return client;
}

/** For the embedded database of another process, where signing is work for nothing. */
export function connectUnsigned(address: TableAddress): DynamoDBClient {
  return connect(address, UNSIGNED);
}

/** For bulk work from an operator's computer, which meets slow lines and throttles. */
export function connectPatiently(address: TableAddress): DynamoDBClient {
  const httpAgent = { maxSockets: LOCAL_SOCKETS, timeout: IDLE_SOCKET_MS };
  const requestHandler = { socketTimeout: PATIENCE_MS, httpAgent };
  const client = clientOf(address, { maxAttempts: PATIENT_TRIES, requestHandler });
  // The SDK's own retries share one quota, which a table at its cap soon uses up.
  client.middlewareStack.add(
    (next) => async (call) => {
      const giveUpAt = performance.now() + PATIENCE_MS;
      for (let attempt = 0; ; attempt++) {
        try {
          return await next(call);
        } catch (error) {
          if (!THROTTLED.test((error as Error).name) || performance.now() > giveUpAt) throw error;
        }
        await backOff(attempt);
      }
    },
    { step: "deserialize", priority: "high" },
  );
  return client;
}

/** Three short tries: even a DynamoDB that hangs is reported within seconds. */
export function connect(
  address: TableAddress,
  signer?: DynamoDBClientConfig["signer"],
): DynamoDBClient {
  const client = clientOf(address, {
    ...(signer && { signer }),
    maxAttempts: 3,
    requestHandler: {
      socketTimeout: SILENCE_MS,
      // A local run serves a whole class from one process, where calls queue for a few sockets.
      requestTimeout: address.endpoint ? QUEUEING_MS : SILENCE_MS,
      throwOnRequestTimeout: true,
      httpAgent: { maxSockets: LOCAL_SOCKETS, timeout: IDLE_SOCKET_MS },
      httpsAgent: { timeout: IDLE_SOCKET_MS },
    },
  });
  let lastCallAt = Infinity;
  client.middlewareStack.add(
    (next) => async (call) => {
      // No timer runs while Lambda is frozen, so those of the idle sockets get their turn first.
      if (Date.now() - lastCallAt > IDLE_SOCKET_MS) await sleep(1);
      lastCallAt = Date.now();
      return next(call);
    },
    { step: "initialize" },
  );
  return client;
}

/** The way to the table, which turns the faults of its calls into problems. */
export class Connection {
  /** Goes into every command's input. */
  readonly table: { TableName: string };

  constructor(
    readonly client: DynamoDBClient,
    name: string,
  ) {
    this.table = { TableName: name };
  }

  async answer<T>(call: Promise<T>): Promise<T> {
    try {
      return await call;
    } catch (error) {
      const { name } = error as Error;
      if (name === CONDITION_FAILED || error instanceof Problem) throw error;
      throw LASTING_FAULTS.has(name) ? internal(error) : unavailable(error);
    }
  }

  /** `undefined` when the condition did not hold. */
  async writeIf<T>(call: Promise<T>): Promise<T | undefined> {
    try {
      return await this.answer(call);
    } catch (error) {
      if ((error as Error).name !== CONDITION_FAILED) throw error;
      return undefined;
    }
  }
}

export function unavailable(cause?: unknown): Problem {
  return new Problem(
    "unavailable",
    "The database did not answer. Try again, with the same Idempotency-Key if you sent one.",
    { retryAfterSeconds: 1, cause },
  );
}
