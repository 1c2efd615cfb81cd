/**
 * Callers' limits. Each limit is a list of allowances, of which the first that has room is charged.
 * An allowance has an amount for an address, and a smaller share of it for each caller there. A
 * reserve comes second, and its shares are so small that it takes 150 callers to empty it.
 *
 * A function adds small amounts up in memory, and reports them to a counter in the table in lumps,
 * so that few requests write anything. The trade is that each running function can be a lump behind.
 */

import { LRUCache } from "lru-cache";
import { atMost } from "../../core/cache";
import { derivedId } from "../../core/ids";
import { Problem } from "../../core/problem";
import { type Clock, DAY, HOUR, MINUTE, SECOND } from "../../core/time";
import { usageKey } from "../../store/records/callers";
import type { Tallies } from "../../store/tallies";
import type { RateLimits } from "../config";
import { describeError, type Log } from "../log";

const MEGABYTE = 1_000_000;
const CALLERS_A_RESERVE = 150;
/** In multiples of a limit's `reportAt`. */
const LUMP = 10;

export type Measure = "calls" | "served" | "files" | "stored" | "wrongCodes";

interface Limit {
  /** For the refusal: what there was too much of. */
  of: string;
  /** An amount of this size goes to the table at once. */
  reportAt: number;
  allowances: Allowance[];
}

interface Allowance {
  name: string;
  windowMs: number;
  address: number;
  player: number;
  /** The share of those who have no token, and so count as one. */
  group: number;
  isReserve?: true;
}

export function limitsOf(settings: RateLimits): Record<Measure, Limit> {
  const { playerHeavyCalls, addressHeavyCalls } = settings;
  const served = settings.servedMegabytes * MEGABYTE;
  const stored = settings.storedMegabytes * MEGABYTE;
  return {
    calls: {
      of: "heavy calls for this minute",
      reportAt: 1,
      allowances: [
        { ...shared("HeavyCalls", MINUTE, addressHeavyCalls), player: playerHeavyCalls },
        reserve("ReserveCalls", MINUTE, (playerHeavyCalls / 3) * CALLERS_A_RESERVE),
      ],
    },
    served: {
      of: "answers for today",
      reportAt: served / 50_000,
      allowances: [
        shared("Served", DAY, served * 0.4),
        reserve("ReserveServed", DAY, served * 0.4),
      ],
    },
    files: {
      of: "the site's files",
      reportAt: served / 50_000,
      allowances: [
        { ...shared("Files", DAY, served / 10), group: served / 10 / 3 },
        { ...shared("HourlyFiles", HOUR, served / 10 / 24), group: served / 10 / 24 / 3 },
      ],
    },
    stored: {
      of: "storage for today",
      reportAt: stored / 50_000,
      allowances: [shared("Stored", DAY, stored / 2), reserve("ReserveStored", DAY, stored / 2)],
    },
    wrongCodes: {
      of: "wrong room codes",
      reportAt: 0,
      allowances: [{ ...shared("WrongCodes", 10 * MINUTE, 500), player: 20 }],
    },
  };
}

function shared(name: string, windowMs: number, address: number): Allowance {
  return { name, windowMs, address, player: address / 5, group: (address * 2) / 5 };
}

function reserve(name: string, windowMs: number, address: number): Allowance {
  const share = address / CALLERS_A_RESERVE;
  return { name, windowMs, address, player: share, group: share, isReserve: true };
}

/** A player, or a named group of callers without a token. An app's players have no address. */
export type Spender = { hasReserve: boolean } & (
  | { playerId: string; address: string | undefined }
  | { group: string; address: string }
);

/** Charges an amount, which may be 0, or gives the refusal if there was no room left before it. */
export type Spend = (measure: Measure, amount: number) => Promise<Problem | undefined>;

/** What this function knows of one counter. */
interface Count {
  key: ReturnType<typeof usageKey>;
  endsAt: number;
  used: number;
  unreported: number;
}

export function keepLimits(
  settings: RateLimits,
  { now, log }: { now: Clock; log: Log },
  tallies: () => Tallies | Promise<Tallies>,
): (spender: Spender) => Spend {
  const limits = limitsOf(settings);
  const counts = new LRUCache<string, Count>(atMost(20_000));

  const windowStart = (windowMs: number): number => Math.floor(now() / windowMs) * windowMs;

  function countOf(name: string, who: string, windowMs: number): Count {
    const start = windowStart(windowMs);
    const key = usageKey(name, who, start);
    const known = counts.get(key.pk);
    if (known?.key.sk === key.sk) return known;
    const count = { key, endsAt: start + windowMs, used: 0, unreported: 0 };
    counts.set(key.pk, count);
    return count;
  }

  /** Gives what had been used before. If the table fails, the request goes on. */
  async function add(count: Count, amount: number, reportAt: number): Promise<number> {
    const before = count.used;
    count.used += amount;
    count.unreported += amount;
    const isSmall = Math.abs(amount) < reportAt;
    if (isSmall && (amount === 0 || count.unreported < reportAt * LUMP)) return before;
    const owed = count.unreported;
    count.unreported = 0;
    try {
      const table = await tallies();
      const total = await (owed
        ? table.increment(count.key, count.endsAt, owed)
        : table.count(count.key));
      count.used = Math.max(count.used, total + count.unreported);
      return Math.max(before, total - amount);
    } catch (error) {
      log({ level: "warn", message: "charge failed", error: describeError(error) });
      return before;
    }
  }

  return (spender) => async (measure, amount) => {
    const { of, reportAt, allowances } = limits[measure];
    const place = spender.address === undefined ? undefined : network(spender.address);
    const isPlayer = "playerId" in spender;
    const who = isPlayer ? spender.playerId : `${place}/${spender.group}`;

    async function isFull(
      count: Count | undefined,
      most: number,
      mustFit = false,
    ): Promise<boolean> {
      if (!count || count.used >= most) return count !== undefined;
      const before = await add(count, amount, reportAt);
      return before >= most || (mustFit && before + amount > most);
    }

    /** Charges one allowance, or says who has used it up. */
    async function charge(allowance: Allowance): Promise<string | false> {
      const { name, windowMs, isReserve, address } = allowance;
      const share = isPlayer ? allowance.player : allowance.group;
      const own = countOf(`player${name}`, who, windowMs);
      const common = place === undefined ? undefined : countOf(`address${name}`, place, windowMs);
      // Both at once, if the caller seems to have room. Never in the reserve, where what
      // overshoots a share would come out of the others' shares.
      const isAtOnce = common && !isReserve && own.used < share && common.used < address;
      const early = isAtOnce ? isFull(common, address) : undefined;
      const [isOwnFull] = await Promise.all([isFull(own, share, isReserve), early]);
      if (!isOwnFull) return (await (early ?? isFull(common, address))) && "This address has";
      if (isAtOnce) await add(common, -amount, reportAt);
      return isPlayer ? "This player has" : "This address's callers without a token have";
    }

    let [whose, renewedAt] = ["", Infinity];
    for (const allowance of allowances.filter((one) => !one.isReserve || spender.hasReserve)) {
      renewedAt = Math.min(renewedAt, windowStart(allowance.windowMs) + allowance.windowMs);
      const exhausted = await charge(allowance);
      if (!exhausted) return undefined;
      whose ||= exhausted;
    }
    const retryAfterSeconds = Math.max(1, Math.ceil((renewedAt - now()) / SECOND));
    const detail = `${whose} reached the limit on ${of}. Try again in ${retryAfterSeconds} s.`;
    return new Problem("rate_limited", detail, { retryAfterSeconds });
  };
}

/** An IPv6 subscriber holds a whole /64, so that is what counts as one address. */
export function network(address: string): string {
  if (!address.includes(":") || address.includes(".")) return derivedId(16, address);
  const [head = [], tail = []] = address.split("::").map((half) => half.match(/[^:]+/g) ?? []);
  const groups = [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return derivedId(16, ...groups.slice(0, 4).map((group) => String(Number.parseInt(group, 16))));
}
