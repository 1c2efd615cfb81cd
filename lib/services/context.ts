import { LRUCache } from "lru-cache";
import { Problem } from "../core/problem";
import { type Random, secureRandom } from "../core/random";
import { type Clock, SECOND } from "../core/time";
import { connect } from "../store/connection";
import type { ServerKey } from "../store/records/callers";
import type { PuzzleRecord } from "../store/records/puzzles";
import { Table } from "../store/table";
import { Tallies } from "../store/tallies";
import type { Lexicon } from "../words/lexicon";
import { type Config, type Environment, readConfig } from "./config";
import { describeError, type Log, logToStdout } from "./log";
import { gatewayPush, type Push } from "./push";

const MEGABYTE = 2 ** 20;

/** How long a revoked key may go on working. */
export const SERVER_KEY_CACHE_MS = 30 * SECOND;

/** What the services need of the world. The caches hold only what never changes, and keys. */
export interface Context extends Surroundings {
  config: Config;
  table: Table;
  tallies: Tallies;
  caches: {
    puzzles: LRUCache<string, PuzzleRecord>;
    lexicons: LRUCache<string, Lexicon>;
    serverKeys: LRUCache<string, { key: ServerKey; readAt: number }>;
  };
}

export interface Surroundings {
  now: Clock;
  random: Random;
  log: Log;
  push: Push;
}

export function createContext(env: Environment, own: Partial<Surroundings> = {}): Context {
  const config = readConfig(env);
  const client = connect(config.table);
  const { now = Date.now, random = secureRandom, log = logToStdout } = own;
  return {
    config,
    now,
    random,
    log,
    push: own.push ?? gatewayPush(config.socketUrl),
    table: new Table(client, config.table.name, now),
    tallies: new Tallies(client, config.table.name),
    caches: {
      puzzles: new LRUCache({ maxSize: 16 * MEGABYTE }),
      lexicons: new LRUCache({ maxSize: 160 * MEGABYTE }),
      serverKeys: new LRUCache({ max: 1000 }),
    },
  };
}

/**
 * Runs work that follows a saved change and that a later request can redo. If the database fails
 * now, the caller still gets the answer that they are owed.
 */
export async function followUp<T>(
  context: Context,
  work: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const level = error instanceof Problem ? "warn" : "error";
    context.log({ level, message: "follow-up failed", error: describeError(error) });
    return undefined;
  }
}
