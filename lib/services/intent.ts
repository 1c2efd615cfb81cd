import { derivedId, digest, randomId } from "../core/ids";
import { Problem } from "../core/problem";
import { HOUR, MINUTE } from "../core/time";
import type { Tombstone } from "../store/item";

/** The promised day, and an hour to spare. */
export const KEY_LIFETIME_MS = 25 * HOUR;

/** Far longer than any request: half-done work of this age is from one that died. */
export const ABANDONED_AFTER_MS = 5 * MINUTE;

const KEY_PART = 8;
const BODY_PART = 4;
export const RECEIPT_LENGTH = KEY_PART + BODY_PART;

/**
 * What one POST means to do. Retries with one Idempotency-Key have the same intent; a request
 * without a key gets its own, so that it can still recognise a write whose reply was lost.
 */
export interface Intent {
  keyed: boolean;
  /** Secret, and never stored: new ids derive from it. */
  seed: string;
  /** Stored with the effect: short hashes of the key and of the body. */
  receipt: string;
}

/** `scope` is the caller and the path. */
export function makeIntent(scope: string[], key: string | undefined, body: string): Intent {
  const seed = key === undefined ? randomId() : derivedId(32, ...scope, key);
  const hash = (length: number, ...parts: string[]): string =>
    digest(seed, ...parts)
      .toString("base64url")
      .slice(0, length);
  return {
    keyed: key !== undefined,
    seed,
    receipt: hash(KEY_PART, "key") + hash(BODY_PART, "body", body),
  };
}

/** Whether `receipt` is from this same request. The same key with another body is refused. */
export function isRepeat(intent: Intent, receipt: string | undefined): boolean {
  refuseMismatch(intent, receipt);
  return receipt?.startsWith(intent.receipt) ?? false;
}

export function refuseMismatch(intent: Intent, receipt = ""): void {
  const hasSameKey = receipt.startsWith(intent.receipt.slice(0, KEY_PART));
  if (hasSameKey && !receipt.startsWith(intent.receipt)) {
    throw keyRefused("This Idempotency-Key was used with another body. Use a new key.");
  }
}

/** It lasts as long as the key that made the thing is honoured. */
export function tombstone(now: number): Tombstone {
  return { deleted: true, expiresAt: now + KEY_LIFETIME_MS };
}

export function keyRefused(detail: string): Problem {
  return new Problem("idempotency_mismatch", detail, { field: "Idempotency-Key" });
}

const MAX_CLASHES = 20;

/**
 * Creates something under a short id, which another may hold already. `claim` gets the bytes of
 * one id after another, the same on a retry, until it returns what it made or had made before.
 */
export async function withFreeId<T>(
  intent: Intent,
  claim: (idBytes: Uint8Array) => Promise<T | undefined>,
): Promise<T> {
  for (let clashes = 0; clashes < MAX_CLASHES; clashes++) {
    const claimed = await claim(digest(intent.seed, "id", String(clashes)));
    if (claimed !== undefined) return claimed;
  }
  throw new Problem("busy", "No free id was found. Try again with a new Idempotency-Key.");
}
