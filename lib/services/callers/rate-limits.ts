import { derivedId } from "../../core/ids";
import { Problem } from "../../core/problem";
import { MINUTE, SECOND } from "../../core/time";
import { usageKey } from "../../store/records/callers";
import type { RateLimits } from "../config";
import type { Context } from "../context";
import type { Caller } from "./callers";

/** `heavy` is solving, and reading or writing a whole list or report. Moves are not counted. */
export type Cost = "create" | "heavy";

const WRONG_CODE_WINDOW_MS = 10 * MINUTE;
const WRONG_CODES_A_PLAYER = 20;
/** A whole class can mistype a code twice. */
const WRONG_CODES_AN_ADDRESS = 500;

interface Allowance {
  name: string;
  who: string;
  most: number;
  windowMs: number;
  /** For the error: what there was too much of. */
  of: string;
}

/** Counts a costly call, and refuses it when it is one too many. */
export async function charge(context: Context, caller: Caller, cost: Cost): Promise<void> {
  const limits = context.config.rateLimits;
  if (!limits) return;
  const { player, app, address } = caller;
  if (player) {
    const name = cost === "create" ? "playerCreates" : "playerHeavyCalls";
    await spend(context, perMinute(limits, name, player.id));
  }
  // An app speaks for many from one address. A guest's token is free, so it lifts no limit.
  if (!app) {
    const name = cost === "create" ? "addressCreates" : "addressHeavyCalls";
    await spend(context, perMinute(limits, name, network(address)));
  }
}

/** A small request can write a large list, so each chunk after the first counts as a call too. */
export async function chargeForChunks(
  context: Context,
  caller: Caller,
  chunks: number,
): Promise<void> {
  const limits = context.config.rateLimits;
  if (!limits || caller.app || chunks <= 1) return;
  await spend(context, perMinute(limits, "addressHeavyCalls", network(caller.address)), chunks - 1);
}

function perMinute(limits: RateLimits, name: keyof RateLimits, who: string): Allowance {
  const whose = name.startsWith("player") ? "one player" : "one address";
  return { name, who, most: limits[name], windowMs: MINUTE, of: `such calls from ${whose}` };
}

/** Looks a room code or a link code up, unless the caller has lately tried too many that led nowhere. */
export async function limitGuessing<T>(
  context: Context,
  caller: Caller,
  lookUp: () => Promise<T | undefined>,
): Promise<T | undefined> {
  if (!context.config.rateLimits) return lookUp();
  const common = { name: "wrongCodes", windowMs: WRONG_CODE_WINDOW_MS, of: "wrong codes" };
  const allowances: Allowance[] = [];
  if (caller.player) {
    allowances.push({ ...common, who: caller.player.id, most: WRONG_CODES_A_PLAYER });
  }
  if (!caller.app) {
    allowances.push({ ...common, who: network(caller.address), most: WRONG_CODES_AN_ADDRESS });
  }
  for (const allowance of allowances) {
    const { key, end } = currentWindow(context, allowance);
    if ((await context.tallies.count(key)) >= allowance.most)
      throw tooMany(context, allowance, end);
  }
  const found = await lookUp();
  if (found === undefined) for (const allowance of allowances) await spend(context, allowance);
  return found;
}

async function spend(context: Context, allowance: Allowance, calls = 1): Promise<void> {
  const { key, end } = currentWindow(context, allowance);
  const used = await context.tallies.increment(key, end, calls);
  if (used > allowance.most) throw tooMany(context, allowance, end);
}

function currentWindow(
  context: Context,
  { name, who, windowMs }: Allowance,
): { key: ReturnType<typeof usageKey>; end: number } {
  const start = Math.floor(context.now() / windowMs) * windowMs;
  return { key: usageKey(name, who, start), end: start + windowMs };
}

function tooMany(context: Context, { most, of }: Allowance, windowEnd: number): Problem {
  return rateLimited(`The limit of ${most} ${of} is reached.`, windowEnd - context.now());
}

export function rateLimited(cause: string, waitMs: number): Problem {
  const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / SECOND));
  const detail = `${cause} Try again in ${retryAfterSeconds} s.`;
  return new Problem("rate_limited", detail, { retryAfterSeconds });
}

/** An IPv6 subscriber holds a whole /64, so that is what counts as one address. */
export function network(address: string): string {
  if (!address.includes(":") || address.includes(".")) return derivedId(16, address);
  const [head = [], tail = []] = address.split("::").map((half) => half.match(/[^:]+/g) ?? []);
  const groups = [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return derivedId(16, ...groups.slice(0, 4).map((group) => String(Number.parseInt(group, 16))));
}
