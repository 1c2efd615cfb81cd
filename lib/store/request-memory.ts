import { inBackground } from "../core/async";
import type { Item, Key } from "./item";

/**
 * The items that one request has read or written. A sight is current until the request next writes
 * anything, because "write, then look" is how it finds out about rivals.
 */
export class RequestMemory {
  private readonly sights = new Map<string, { item: Promise<Item | undefined>; writes: number }>();
  private writes = 0;

  of(key: Key): { item: Promise<Item | undefined>; isCurrent: boolean } | undefined {
    const sight = this.sights.get(nameOf(key));
    return sight && { item: sight.item, isCurrent: sight.writes === this.writes };
  }

  age(key: Key): void {
    const sight = this.sights.get(nameOf(key));
    if (sight) sight.writes = -1;
  }

  noteRead(key: Key, item: Promise<Item | undefined>): void {
    this.sights.set(nameOf(key), { item: inBackground(item), writes: this.writes });
  }

  async noteWrite<T>(key: Key, item: Item | undefined, call: Promise<T>): Promise<T> {
    // One write further is this one's own end. Any other may have landed after it.
    const writes = this.writes + 1;
    this.sights.delete(nameOf(key));
    try {
      const output = await call;
      this.sights.set(nameOf(key), { item: Promise.resolve(item), writes });
      return output;
    } finally {
      this.writes++;
    }
  }

  /** Lambda freezes work that outlives the response, such as a read that turned out needless. */
  async idle(): Promise<void> {
    await Promise.allSettled(Array.from(this.sights.values(), ({ item }) => item));
  }
}

function nameOf({ pk, sk }: Key): string {
  return `${pk}\n${sk}`;
}
