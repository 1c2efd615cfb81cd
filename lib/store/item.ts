import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import { Problem } from "../core/problem";
import { SECOND } from "../core/time";
import { upgraded } from "./upgrades";

/** One number for the whole table, written on every item. A release refuses what is newer than it. */
export const FORMAT_VERSION = 4;

/** A write is billed by the KB, so a record that may cross one is compressed. */
const COMPRESS_ABOVE_BYTES = 850;
/** DynamoDB's limit is 400 KB with the keys, and dynalite does not enforce it. */
const MAX_DATA_BYTES = 390_000;

export type Item = Record<string, AttributeValue>;

/** Where a record of type `T` is kept. */
export interface Key<T = unknown> {
  pk: string;
  sk: string;
  /** Never set: it only carries the type. */
  holds?: T;
}

/** The records of one partition whose sort keys start with `prefix`. */
export interface Range<T = unknown> {
  pk: string;
  prefix: string;
  holds?: T;
}

/** An item that `Tallies` changes in place, as the table reads it. */
export interface Tally {
  count: number;
  members: string[];
}

export function keyIn<T>({ pk, prefix }: Range<T>, position: string): Key<T> {
  return { pk, sk: prefix + position };
}

export function onlyKey<T>({ pk, sk }: Key<T>): Range<T> {
  return { pk, prefix: sk };
}

export function keyAttributes({ pk, sk }: Key): Item {
  return { pk: { S: pk }, sk: { S: sk } };
}

/** The table's TTL attribute, in seconds. */
export function ttlAttribute(expiresAt: number): AttributeValue {
  return { N: String(Math.ceil(expiresAt / SECOND)) };
}

/** `stamp` is new with each write: it is the version that a conditional write checks. */
export function encodeItem(key: Key, record: object, stamp: string): Item {
  const item: Item = {
    ...keyAttributes(key),
    format: { N: String(FORMAT_VERSION) },
    stamp: { S: stamp },
    data: encodeData(JSON.stringify(record)),
  };
  const expiresAt = expiryOf(record);
  if (expiresAt !== undefined) item.ttl = ttlAttribute(expiresAt);
  return item;
}

/** TTL deletes days late, so an expired record is hidden here. */
export function decodeItem<T extends object>(item: Item | undefined, now: number): T | undefined {
  if (!item) return undefined;
  checkFormat(item);
  const { pk, sk, data, tally } = item;
  // A counter or a set that `Tallies` keeps. DynamoDB drops a set that has become empty.
  if (!data) return { count: Number(tally?.N ?? 0), members: tally?.SS ?? [] } as T;
  const stored = JSON.parse(data.S ?? inflateRawSync(data.B ?? "").toString());
  const record = upgraded(pk?.S ?? "", sk?.S ?? "", stored) as T;
  return (expiryOf(record) ?? Infinity) > now ? record : undefined;
}

/** About what keeping the item is billed for. DynamoDB adds 100 bytes, and ours are about 50. */
export function storedBytes(item: Item | undefined): number {
  if (!item) return 0;
  const { pk, sk, data } = item;
  return 150 + Buffer.byteLength(`${pk?.S}${sk?.S}${data?.S ?? ""}`) + (data?.B?.length ?? 0);
}

export function checkFormat(item: Item): void {
  if (Number(item.format?.N) > FORMAT_VERSION) {
    throw new Problem(
      "unavailable",
      "This was stored by a newer release of the server. Try again once it is deployed.",
      { retryAfterSeconds: 30 },
    );
  }
}

function encodeData(json: string): AttributeValue {
  if (Buffer.byteLength(json) <= COMPRESS_ABOVE_BYTES) return { S: json };
  const compressed = deflateRawSync(json);
  if (compressed.length > MAX_DATA_BYTES) {
    throw new Problem("too_large", "This is too large to store. Use a smaller board or list.");
  }
  return { B: compressed };
}

function expiryOf(record: { expiresAt?: number }): number | undefined {
  return record.expiresAt;
}

/** Stands in for something deleted, so that a late retry does not make it again. */
export interface Tombstone {
  deleted: true;
  expiresAt: number;
}

export function living<T extends object>(record: T | Tombstone | undefined): T | undefined {
  return record && !("deleted" in record) ? record : undefined;
}
