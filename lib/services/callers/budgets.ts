/**
 * Limits what one address can cost in a minute: the work done for it, and the bytes sent to it.
 *
 * Both are known only when a request is done. Each function adds them up in memory, and reports to a
 * counter in the table once they come to a hundredth of a budget, so that few requests write
 * anything. The counter's answer tells it when a budget is spent, and it then refuses that address
 * without calling the table. The trade is that each running function can be a little behind.
 */
import type { Problem } from "../../core/problem";
import { type Clock, MINUTE, SECOND } from "../../core/time";
import { usageKey } from "../../store/records/callers";
import type { Tallies } from "../../store/tallies";
import type { Config } from "../config";
import { noUsage, priceOfWork, type Usage } from "../usage";
import { network, rateLimited } from "./rate-limits";

/** The work of an ordinary move, in millionths of a dollar. The gateway's throttle bounds that. */
const FREE_WORK = 1.6;

const MILLIONTHS_A_CENT = 10_000;
const BYTES_A_MEGABYTE = 1_000_000;

/** As shares of a budget: what waits in memory at most, and what one request reports at once. */
const MOST_UNREPORTED = 1 / 100;
const REPORTED_AT_ONCE = 1 / 800;

/** A request no larger than this leaves the reporting to others, until far more is waiting. */
const ORDINARY_MOVE = { readUnits: 3, writeUnits: 2, bytes: 4096 };
const MOST_UNREPORTED_BY_MOVES = 1 / 25;

type Kind = "work" | "bytes";

/** What this function knows of one address in the current minute. */
interface Account {
  who: string;
  minute: number;
  unreported: Record<Kind, number>;
  spent?: Kind;
}

/** One request's charge to its address. */
export interface Bill {
  used: Usage;
  /** Set it for a caller who has no address limits. */
  isWaived: boolean;
  /** Throws if a budget is known to be spent. */
  refuseIfSpent(): void;
  /** Asks the table first, as is worth it before dear work. */
  checkWithTable(): Promise<void>;
  /** Charges for the request, and gives a refusal if its answer is more than may be sent. */
  close(bytesSent: number): Promise<Problem | undefined>;
}

export interface BudgetNeeds {
  config: Config;
  now: Clock;
  counters(): Tallies | Promise<Tallies>;
}

/** Gives the function that opens a request's bill. */
export function keepBudgets({ config, now, counters }: BudgetNeeds): (address: string) => Bill {
  const { rateLimits, gigabytes } = config;
  const most: Record<Kind, number> = {
    work: (rateLimits?.addressCents ?? Infinity) * MILLIONTHS_A_CENT,
    bytes: (rateLimits?.addressMegabytes ?? Infinity) * BYTES_A_MEGABYTE,
  };
  const accounts = new Map<string, Account>();
  let accountsMinute = 0;
  let timeBilledUntil = 0;

  function accountOf(address: string): Account {
    const minute = Math.floor(now() / MINUTE) * MINUTE;
    if (minute !== accountsMinute) accounts.clear();
    accountsMinute = minute;
    const who = network(address);
    const account = accounts.get(who) ?? { who, minute, unreported: { work: 0, bytes: 0 } };
    accounts.set(who, account);
    return account;
  }

  /** A local server runs many requests at once, and no moment of its time is charged twice. */
  function secondsSince(start: number): number {
    const from = Math.max(start, timeBilledUntil);
    timeBilledUntil = performance.now();
    return (timeBilledUntil - from) / SECOND;
  }

  async function charge(
    account: Account,
    kind: Kind,
    amount: number,
    mostUnreported: number,
  ): Promise<void> {
    const { who, minute, unreported } = account;
    unreported[kind] += amount;
    const canWait =
      amount < most[kind] * REPORTED_AT_ONCE && unreported[kind] < most[kind] * mostUnreported;
    if (canWait) return;
    const owed = Math.ceil(unreported[kind]);
    unreported[kind] = 0;
    const key = usageKey(kind, who, minute);
    const total = await (await counters()).increment(key, minute + MINUTE, owed);
    if (total > most[kind]) account.spent = kind;
  }

  function refusalOf({ spent, minute }: Account): Problem | undefined {
    if (!spent) return undefined;
    const cause =
      spent === "work"
        ? "This address has asked for more work than it may in a minute."
        : `This address has been sent its ${rateLimits?.addressMegabytes} MB for this minute.`;
    return rateLimited(cause, minute + MINUTE - now());
  }

  return (address) => {
    const startedAt = performance.now();
    const bill: Bill = {
      used: noUsage(),
      isWaived: !rateLimits,
      refuseIfSpent() {
        const refusal = !bill.isWaived && refusalOf(accountOf(address));
        if (refusal) throw refusal;
      },
      async checkWithTable() {
        if (bill.isWaived) return;
        const account = accountOf(address);
        const total = await (await counters()).count(usageKey("work", account.who, account.minute));
        if (total > most.work) account.spent = "work";
        bill.refuseIfSpent();
      },
      async close(bytesSent) {
        const work = priceOfWork(bill.used, secondsSince(startedAt) * gigabytes);
        if (bill.isWaived) return undefined;
        const account = accountOf(address);
        const share = isOrdinary(bill.used, bytesSent) ? MOST_UNREPORTED_BY_MOVES : MOST_UNREPORTED;
        await charge(account, "work", Math.max(0, work - FREE_WORK), share);
        await charge(account, "bytes", bytesSent, share);
        return account.spent === "bytes" ? refusalOf(account) : undefined;
      },
    };
    return bill;
  };
}

function isOrdinary({ readUnits, writeUnits }: Usage, bytesSent: number): boolean {
  return (
    readUnits <= ORDINARY_MOVE.readUnits &&
    writeUnits <= ORDINARY_MOVE.writeUnits &&
    bytesSent <= ORDINARY_MOVE.bytes
  );
}
