import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { Problem } from "../core/problem";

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

const SILENCE_MS = 2000;
const QUEUEING_MS = 20_000;
const LOCAL_SOCKETS = 16;

/** Three short tries: even a DynamoDB that hangs is reported within seconds. */
export function connect({ endpoint }: TableAddress): DynamoDBClient {
  return new DynamoDBClient({
    endpoint,
    maxAttempts: 3,
    requestHandler: {
      socketTimeout: SILENCE_MS,
      // A local run serves a whole class from one process, where calls queue for a few sockets.
      requestTimeout: endpoint ? QUEUEING_MS : SILENCE_MS,
      throwOnRequestTimeout: true,
      httpAgent: { maxSockets: LOCAL_SOCKETS },
    },
  });
}

export function unavailable(cause?: unknown): Problem {
  return new Problem(
    "unavailable",
    "The database did not answer. Try again, with the same Idempotency-Key if you sent one.",
    { retryAfterSeconds: 1, cause },
  );
}

/** Awaits a call to DynamoDB, turning throttling and outages into `unavailable`. */
export async function answer<T>(call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    const { name } = error as Error;
    throw LASTING_FAULTS.has(name) || name === CONDITION_FAILED ? error : unavailable(error);
  }
}

const CONDITION_FAILED = "ConditionalCheckFailedException";

/** Awaits a conditional write: `undefined` when its condition did not hold. */
export async function answerIfHeld<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await answer(call);
  } catch (error) {
    if ((error as Error).name === CONDITION_FAILED) return undefined;
    throw error;
  }
}
