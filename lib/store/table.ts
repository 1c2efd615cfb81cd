import {
  BatchGetItemCommand,
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  type PutItemCommandInput,
  QueryCommand,
  type QueryCommandInput,
  type QueryCommandOutput,
} from "@aws-sdk/client-dynamodb";
import { backOff, inGroupsOf, mapConcurrently } from "../core/async";
import { randomId } from "../core/ids";
import { busy, Problem } from "../core/problem";
import { type Clock, SECOND } from "../core/time";
import { type Connection, unavailable } from "./connection";
import {
  decodeItem,
  encodeItem,
  type Item,
  type Key,
  keyAttributes,
  keyIn,
  living,
  type Range,
  storedBytes,
  type Tombstone,
} from "./item";
import type { RequestMemory } from "./request-memory";

const STAMP_LENGTH = 10;
const MAX_BATCH_KEYS = 100;
const MAX_STALLED_BATCHES = 6;
const CONTENTION_BUDGET_MS = 20 * SECOND;

export interface Row<T> {
  /** The sort key without the range's prefix. */
  position: string;
  record: T;
}

interface Slice {
  after?: string | undefined;
  /** Only positions that sort no later than this. */
  before?: string;
  limit?: number;
  descending?: boolean;
}

interface Watchers {
  /** Told of each record that `getMany` or `query` leaves out because it cannot be decoded. */
  onDamage(error: unknown): void;
  /** Told what a write would add to the table. It can throw, to stop that write. */
  beforeGrowth?(bytes: number): Promise<void>;
  /** Told of each record that is about to be written, and of the one that it replaces, if known. */
  beforeWrite?(key: Key, record: object, earlier: object | undefined): void;
  memory?: RequestMemory | undefined;
}

/** The fields to set, or nothing to leave the record as it is. */
type Amendment<T> = Partial<T> | false | undefined;

/**
 * JSON records in one DynamoDB table. Every read is consistent; every write is of one item. A record
 * that has expired is never seen, and a tombstone only where a method says so.
 */
export class Table {
  constructor(
    private readonly connection: Connection,
    private readonly now: Clock,
    private readonly watchers: Watchers,
  ) {}

  watchedBy(watchers: Partial<Watchers>): Table {
    return new Table(this.connection, this.now, { ...this.watchers, ...watchers });
  }

  async get<T extends object>(key: Key<T | Tombstone>): Promise<T | undefined> {
    return living(await this.getEvenIfDeleted(key));
  }

  async getEvenIfDeleted<T extends object>(key: Key<T>): Promise<T | undefined> {
    return decodeItem(await this.getItem(key), this.now());
  }

  /** Like `get`, but it takes what this request has seen already, unless it has written since. */
  async recall<T extends object>(
    key: Key<T | Tombstone>,
    { mayBeOld = false } = {},
  ): Promise<T | undefined> {
    return living(decodeItem<T>(await this.recallItem(key, mayBeOld), this.now()));
  }

  /** Begins the reads that a `recall` or an `update` will need, so that they wait for nothing. */
  readAhead(...keys: Key[]): void {
    const { memory } = this.watchers;
    for (const key of keys) if (memory && !memory.of(key)?.isCurrent) void this.getItem(key);
  }

  /** Throws unless the table can be read. */
  async check(): Promise<void> {
    await this.getItem({ pk: "game#health", sk: "game" });
  }

  /** The records in the order of their keys. */
  async getMany<T extends object>(keys: readonly Key<T | Tombstone>[]): Promise<(T | undefined)[]> {
    const distinct = [...new Map(keys.map((key) => [`${key.pk} ${key.sk}`, key])).values()];
    const batches = await mapConcurrently(inGroupsOf(MAX_BATCH_KEYS, distinct), (batch) =>
      this.getBatch(batch.map(keyAttributes)),
    );
    const items = new Map(batches.flat().map((item) => [`${item.pk?.S} ${item.sk?.S}`, item]));
    return keys.map(({ pk, sk }) => living(this.decodeIfWhole<T>(items.get(`${pk} ${sk}`))));
  }

  /** For a record that no other request writes differently. */
  async put<T extends object>(key: Key<T>, record: T): Promise<void> {
    const Item = encodeItem(key, record, randomId(STAMP_LENGTH));
    await this.watchers.beforeGrowth?.(storedBytes(Item));
    this.watchers.beforeWrite?.(key, record, undefined);
    await this.write(key, Item);
  }

  /** Stores the record unless there is one already, and returns whichever stands, or a tombstone. */
  async putIfAbsent<T extends object>(key: Key<T>, record: T): Promise<T> {
    if (await this.replace(key, undefined, undefined, record)) return record;
    return this.update<T, T>(key, (_, stored) => (stored as T | undefined) ?? record);
  }

  /**
   * Reads, applies `change` and writes, again and again until no rival wrote in between. Returning
   * the same record writes nothing. A write can land although it seemed to fail, so `change` must
   * recognise its own earlier effect. The first try starts from what this request last saw.
   */
  async update<T extends object, Next extends T | Tombstone | undefined>(
    key: Key<T | Tombstone>,
    change: (
      current: T | undefined,
      evenIfDeleted: T | Tombstone | undefined,
    ) => Next | Promise<Next>,
  ): Promise<Next> {
    const { memory } = this.watchers;
    const plan = async (item?: Item): Promise<{ next: Next; write?(): Promise<boolean> }> => {
      const stored = decodeItem<T | Tombstone>(item, this.now());
      const next = await change(living(stored), stored);
      if (!next || next === stored) return { next };
      return { next, write: () => this.replace(key, item, stored, next) };
    };
    const seen = memory?.of(key);
    if (seen && !seen.isCurrent) {
      // Only a write is checked against the table, so no other outcome may rest on an old sight.
      const guess = await seen.item.then(plan).catch(() => undefined);
      if (guess?.write && (await guess.write())) return guess.next;
    }
    const giveUpAt = performance.now() + CONTENTION_BUDGET_MS;
    for (let attempt = 0; ; attempt++) {
      const start = performance.now();
      const { next, write } = await plan(await this.recallItem(key));
      // Whoever asks again without writing is waiting for a rival's change.
      if (!write) memory?.age(key);
      if (!write || (await write())) return next;
      if (performance.now() > giveUpAt) throw busy("Too many requests are changing this at once.");
      await backOff(attempt, performance.now() - start);
    }
  }

  /** Like `update`, for some fields of a record that exists. It gives the record, if there is one. */
  amend<T extends object>(
    key: Key<T | Tombstone>,
    change: (current: T) => Amendment<NoInfer<T>> | Promise<Amendment<NoInfer<T>>>,
  ): Promise<T | undefined> {
    return this.update<T, T | undefined>(key, async (current) => {
      const fields = current && (await change(current));
      return fields ? { ...current, ...fields } : current;
    });
  }

  async delete(key: Key): Promise<void> {
    const command = new DeleteItemCommand({ ...this.connection.table, Key: keyAttributes(key) });
    const call = this.connection.answer(this.connection.client.send(command));
    await (this.watchers.memory?.noteWrite(key, undefined, call) ?? call);
  }

  async deleteMany(keys: readonly Key[]): Promise<void> {
    await mapConcurrently(keys, (key) => this.delete(key));
  }

  async query<T extends object>(range: Range<T>, slice: Slice = {}): Promise<Row<T>[]> {
    const { after, before, limit = Infinity, descending = false } = slice;
    const rows: Row<T>[] = [];
    const input = {
      ...within(range, before),
      ScanIndexForward: !descending,
      ExclusiveStartKey: after === undefined ? undefined : keyAttributes(keyIn(range, after)),
    };
    for await (const page of this.pages(input, () => limit - rows.length)) {
      for (const item of page.Items ?? []) {
        const record = this.decodeIfWhole<T>(item);
        if (record) rows.push({ position: item.sk?.S?.slice(range.prefix.length) ?? "", record });
      }
    }
    return rows;
  }

  async all<T extends object>(range: Range<T>): Promise<T[]> {
    return (await this.query(range)).map(({ record }) => record);
  }

  /** Every item of a range, a page at a time. A damaged or an expired one has no record. */
  async *itemsOf(range: Range): AsyncGenerator<{ key: Key; record: object | undefined }[]> {
    for await (const { Items = [] } of this.pages(within(range), () => Infinity)) {
      yield Items.map((item) => ({
        key: { pk: range.pk, sk: item.sk?.S ?? "" },
        record: this.decodeIfWhole(item),
      }));
    }
  }

  async deleteRange(range: Range): Promise<void> {
    for await (const items of this.itemsOf(range)) {
      await this.deleteMany(items.map(({ key }) => key));
    }
  }

  /** One damaged record must not hide the others. One of a newer format is not damaged. */
  private decodeIfWhole<T extends object>(item: Item | undefined): T | undefined {
    try {
      return decodeItem(item, this.now());
    } catch (error) {
      if (error instanceof Problem) throw error;
      this.watchers.onDamage(error);
      return undefined;
    }
  }

  private recallItem(key: Key, mayBeOld = false): Promise<Item | undefined> {
    const seen = this.watchers.memory?.of(key);
    return seen && (seen.isCurrent || mayBeOld) ? seen.item : this.getItem(key);
  }

  private getItem(key: Key): Promise<Item | undefined> {
    const input = { ...this.connection.table, Key: keyAttributes(key), ConsistentRead: true };
    const item = this.connection
      .answer(this.connection.client.send(new GetItemCommand(input)))
      .then(({ Item }) => Item);
    this.watchers.memory?.noteRead(key, item);
    return item;
  }

  private async getBatch(keys: Item[]): Promise<Item[]> {
    const { TableName } = this.connection.table;
    const items: Item[] = [];
    for (let pending = keys, stalls = 0; pending.length > 0; ) {
      const RequestItems = { [TableName]: { Keys: pending, ConsistentRead: true } };
      const output = await this.connection.answer(
        this.connection.client.send(new BatchGetItemCommand({ RequestItems })),
      );
      items.push(...(output.Responses?.[TableName] ?? []));
      const unprocessed = output.UnprocessedKeys?.[TableName]?.Keys ?? [];
      if (unprocessed.length === pending.length && ++stalls > MAX_STALLED_BATCHES) {
        throw unavailable();
      }
      if (unprocessed.length > 0) await backOff(stalls);
      pending = unprocessed;
    }
    return items;
  }

  /** The condition also passes on this write's own stamp, which the SDK's retry may meet. */
  private async replace(
    key: Key,
    item: Item | undefined,
    earlier: object | undefined,
    record: object,
  ): Promise<boolean> {
    const seen = item?.stamp?.S;
    const stamp = randomId(STAMP_LENGTH);
    const Item = encodeItem(key, record, stamp);
    const growth = storedBytes(Item) - storedBytes(item);
    if (growth > 0) await this.watchers.beforeGrowth?.(growth);
    this.watchers.beforeWrite?.(key, record, earlier);
    const written = this.write(key, Item, {
      ConditionExpression: `${seen ? "stamp = :seen" : "attribute_not_exists(pk)"} OR stamp = :own`,
      ExpressionAttributeValues: { ":own": { S: stamp }, ...(seen && { ":seen": { S: seen } }) },
    });
    return (await this.connection.writeIf(written)) !== undefined;
  }

  private write(
    key: Key,
    Item: Item,
    condition: Partial<PutItemCommandInput> = {},
  ): Promise<object> {
    const command = new PutItemCommand({ ...this.connection.table, Item, ...condition });
    const call = this.connection.answer(this.connection.client.send(command));
    return this.watchers.memory?.noteWrite(key, Item, call) ?? call;
  }

  /** A page may be short or empty: only a missing `LastEvaluatedKey` ends a query. */
  private async *pages(
    input: Omit<QueryCommandInput, "TableName">,
    wanted: () => number,
  ): AsyncGenerator<QueryCommandOutput> {
    let start = input.ExclusiveStartKey;
    do {
      const command = new QueryCommand({
        ...input,
        ...this.connection.table,
        ConsistentRead: true,
        ExclusiveStartKey: start,
        Limit: Number.isFinite(wanted()) ? wanted() : undefined,
      });
      const page = await this.connection.answer(this.connection.client.send(command));
      yield page;
      start = page.LastEvaluatedKey;
    } while (start && wanted() > 0);
  }
}

function within({ pk, prefix }: Range, last?: string): Omit<QueryCommandInput, "TableName"> {
  if (prefix === "") {
    return { KeyConditionExpression: "pk = :pk", ExpressionAttributeValues: { ":pk": { S: pk } } };
  }
  const condition =
    last === undefined ? "begins_with(sk, :prefix)" : "sk BETWEEN :prefix AND :last";
  return {
    KeyConditionExpression: `pk = :pk AND ${condition}`,
    ExpressionAttributeValues: {
      ":pk": { S: pk },
      ":prefix": { S: prefix },
      ...(last !== undefined && { ":last": { S: prefix + last } }),
    },
  };
}
