import { newIdempotencyKey } from "../api";
import { type Store, stored } from "../state/store";

/** A move keeps its idempotency key, so it counts once however often it is sent. */
export interface Parcel<Move> {
  key: string;
  move: Move;
}

/** One move that does the work of two, if there is one. */
export type Merge<Move> = (earlier: Move, later: Move) => Move | undefined;

/** The moves of a game that the server has not answered yet, in order. They outlive a reload. */
export class Outbox<Move> {
  readonly store: Store<Parcel<Move>[]>;

  constructor(gameId: string) {
    this.store = stored(`outbox:${gameId}`, []);
  }

  add(move: Move, merge?: Merge<Move>): void {
    const parcels = this.store.get();
    const last = parcels.at(-1);
    // The first may have reached the server already, and a key must keep its body.
    const merged = last && parcels.length > 1 ? merge?.(last.move, move) : undefined;
    const kept = merged ? parcels.slice(0, -1) : parcels;
    this.store.set([...kept, { key: newIdempotencyKey(), move: merged ?? move }]);
  }

  next(): Parcel<Move> | undefined {
    return this.store.get()[0];
  }

  remove({ key }: Parcel<Move>): void {
    const rest = this.store.get().filter((parcel) => parcel.key !== key);
    if (rest.length > 0) this.store.set(rest);
    else this.store.reset();
  }
}
