import { api, type GameType, hasCode, newIdempotencyKey } from "../api";
import { forgetWithStores, inMemory, namesOfStores, type Store, stored } from "../state/store";
import { t } from "../text";
import { explain } from "../ui/errors";
import type { Answer, AnyGame, Feedback, Protocol } from "./protocol";
import { after, mayPass, retryDelay } from "./retrying";

const STORE_PREFIX = "outbox:";
/** On a poor connection a request can hang, and every later move waits behind it. */
const MOVE_TIMEOUT_MS = 10_000;
const LINGER_MS = 4000;
const MAX_LOSSES = 200;

/** A move keeps its idempotency key, so it counts once however often, and from whichever tab, it is sent. */
interface Parcel<Move = unknown> {
  key: string;
  move: Move;
  gameType: GameType;
}

/** A word or a letter that was played and did not count. */
export interface Loss {
  gameType: GameType;
  tried: string;
  /** Without one, it came after the game's end. */
  reason?: string;
}

export const losses = stored<Loss[]>("lost-moves", []);

/** What this tab has heard from the server. */
interface News<Game> {
  game?: Game;
  feedback: (Feedback & { at: number })[];
  isOffline: boolean;
  refusals: number;
}

/**
 * The moves of a game that the server has not answered yet. They are sent one at a time, in order,
 * whichever screen is showing, and they outlive a reload.
 */
class Outbox<Game = AnyGame, Move = unknown> {
  readonly store: Store<Parcel<Move>[]>;
  readonly news = inMemory<News<Game>>({ feedback: [], isOffline: false, refusals: 0 });
  /** Played in this tab, which needs their answers even if another tab has sent them too. */
  private own: Parcel<Move>[] = [];
  private sending?: Parcel<Move>;

  constructor(
    private readonly protocol: Protocol<Game, Move>,
    private readonly gameId: string,
  ) {
    this.store = stored(STORE_PREFIX + gameId, []);
  }

  parcels(): Parcel<Move>[] {
    return [...this.own.filter((parcel) => !this.isStored(parcel)), ...this.store.get()];
  }

  add(move: Move): void {
    const { gameType, merge } = this.protocol;
    const [, ...unsent] = this.parcels();
    // The first may have reached the server already, and a key must keep its body.
    const last = unsent.at(-1);
    const merged = last && last.key !== this.sending?.key ? merge?.(last.move, move) : undefined;
    const parcel = { key: newIdempotencyKey(), move: merged ?? move, gameType };
    this.own.push(parcel);
    this.store.set([...this.store.get(), parcel]);
    if (last && merged) this.remove(last);
    void this.sendAll();
  }

  async sendAll(): Promise<void> {
    if (this.sending) return;
    for (this.sending = this.parcels()[0]; this.sending; this.sending = this.parcels()[0]) {
      await this.deliver(this.sending);
    }
    this.tell({ isOffline: false });
  }

  private async deliver(parcel: Parcel<Move>): Promise<void> {
    const client = api().with({ retries: 0, timeoutMs: MOVE_TIMEOUT_MS });
    const options = { idempotencyKey: parcel.key };
    try {
      this.hear(await this.protocol.send(client, this.gameId, parcel.move, options));
    } catch (error) {
      if (mayPass(error)) {
        this.tell({ isOffline: true });
        return new Promise((resolve) => after(retryDelay(error), resolve));
      }
      this.noteLoss(parcel, error);
      this.hear({ feedback: [{ tone: "bad", text: () => explain(error), lingers: true }] });
      this.tell({ refusals: this.news.get().refusals + 1 });
    }
    this.remove(parcel);
  }

  private hear({ game, feedback = [] }: Partial<Answer<Game>>): void {
    const before = this.news.get();
    const at = Date.now();
    const unread = before.feedback.filter((old) => old.lingers && at - old.at < LINGER_MS);
    this.tell({
      game: game ?? before.game,
      feedback: [...unread, ...feedback.map((item) => ({ ...item, at }))],
      isOffline: false,
    });
  }

  private tell(change: Partial<News<Game>>): void {
    this.news.set({ ...this.news.get(), ...change });
  }

  private noteLoss(parcel: Parcel<Move>, error: unknown): void {
    const { gameType, isDecided, triesIn } = this.protocol;
    const { game } = this.news.get();
    // One that is no longer stored has been answered in another tab.
    if (!this.isStored(parcel) || (game && isDecided(game))) return;
    const why = hasCode(error, "not_found") ? t("games.withdrawn") : explain(error);
    const reason = hasCode(error, "game_over") ? undefined : why;
    const lost = triesIn(parcel.move).map((tried) => ({ gameType, tried, reason }));
    losses.set([...losses.get(), ...lost].slice(-MAX_LOSSES));
  }

  private isStored({ key }: Parcel<Move>): boolean {
    return this.store.get().some((parcel) => parcel.key === key);
  }

  private remove({ key }: Parcel<Move>): void {
    const isOther = (parcel: Parcel<Move>): boolean => parcel.key !== key;
    this.own = this.own.filter(isOther);
    const rest = this.store.get().filter(isOther);
    if (rest.length > 0) this.store.set(rest);
    else this.store.reset();
  }
}

const outboxes = new Map<string, unknown>();
forgetWithStores(() => outboxes.clear());

export function outboxOf<Game, Move>(
  protocol: Protocol<Game, Move>,
  gameId: string,
): Outbox<Game, Move> {
  const name = `${protocol.gameType}/${gameId}`;
  if (!outboxes.has(name)) outboxes.set(name, new Outbox(protocol, gameId));
  return outboxes.get(name) as Outbox<Game, Move>;
}

/** The next move of each game that has any stored, by this tab or by another. */
export function storedMoves(): (Parcel & { gameId: string })[] {
  return namesOfStores(STORE_PREFIX).flatMap((name) => {
    const [parcel] = stored<Parcel[]>(name, []).get();
    const gameId = name.slice(STORE_PREFIX.length);
    return parcel ? { ...parcel, gameId } : [];
  });
}
