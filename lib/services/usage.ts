import type { Units } from "../store/connection";

/** What a request uses that AWS bills for, beside time and transfer. */
export interface Usage extends Units {
  pushes: number;
}

/** In us-east-1, in millionths of a dollar each. A request is the gateway's price and Lambda's. */
export const PRICES = {
  request: 1.2,
  push: 1,
  readUnit: 0.125,
  writeUnit: 0.625,
  gigabyteSecond: 13.3334,
  byteSent: 0.00009,
};

export function noUsage(): Usage {
  return { readUnits: 0, writeUnits: 0, pushes: 0 };
}

/** In millionths of a dollar. */
export function priceOfWork(used: Usage, gigabyteSeconds: number): number {
  return (
    used.readUnits * PRICES.readUnit +
    used.writeUnits * PRICES.writeUnit +
    used.pushes * PRICES.push +
    gigabyteSeconds * PRICES.gigabyteSecond
  );
}
