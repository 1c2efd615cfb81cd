import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type CallOptions, type Client, hasCode } from "../api";
import { millisecondsUntil } from "../state/clock";
import { type Load, useLoad } from "../state/requests";
import { useStore } from "../state/store";
import { explain } from "../ui/errors";
import type { Game as AnyGame } from "./game-ui";
import { type Merge, Outbox, type Parcel } from "./outbox";
import { after, mayPass, retryDelay } from "./retrying";

const RECHECK_MS = 750;
/** On a poor connection a request can hang, and every later move waits behind it. */
const MOVE_TIMEOUT_MS = 10_000;

export interface Feedback {
  tone?: "good" | "bad";
  text: ComponentChildren;
}

/** How one type of game talks to the API. */
export interface Protocol<Game, Move> {
  read(client: Client, id: string): Promise<Game>;
  send(client: Client, id: string, move: Move, options: CallOptions): Promise<Answer<Game>>;
  merge?: Merge<Move>;
}

export interface Answer<Game> {
  game: Game;
  feedback?: Feedback;
}

export interface LiveGame<Game, Move> {
  load: Load<Game>;
  play(move: Move): void;
  /** Played, and not yet answered. */
  waiting: Move[];
  /** Reached the server after the game's end. */
  late: Move[];
  isOffline: boolean;
  feedback?: Feedback;
}

/** Plays a game through lost connections and reloads. It is read again when `stage` changes. */
export function useGame<Game extends AnyGame, Move>(
  protocol: Protocol<Game, Move>,
  id: string,
  stage?: string,
): LiveGame<Game, Move> {
  const outbox = useMemo(() => new Outbox<Move>(id), [id]);
  const parcels = useStore(outbox.store);
  const read = useLoad(() => protocol.read(api(), id), [id, stage]);
  const [answer, setAnswer] = useState<Partial<Answer<Game>>>({});
  const [late, setLate] = useState<Move[]>([]);
  const [failures, setFailures] = useState({ count: 0, waitMs: 0 });
  const game = newerOf(read.value, answer.game);

  async function deliver(parcel: Parcel<Move>): Promise<void> {
    const client = api().with({ retries: 0, timeoutMs: MOVE_TIMEOUT_MS });
    try {
      setAnswer(await protocol.send(client, id, parcel.move, { idempotencyKey: parcel.key }));
    } catch (error) {
      if (mayPass(error)) {
        return setFailures(({ count }) => ({ count: count + 1, waitMs: retryDelay(error) }));
      }
      if (hasCode(error, "game_over")) setLate((moves) => [...moves, parcel.move]);
      setAnswer(({ game }) => ({ game, feedback: { tone: "bad", text: explain(error) } }));
      read.reload();
    }
    setFailures({ count: 0, waitMs: 0 });
    outbox.remove(parcel);
  }

  // One move at a time, in order, until the server answers it.
  useEffect(() => {
    const parcel = outbox.next();
    return parcel && after(failures.waitMs, () => deliver(parcel));
  }, [parcels[0]?.key, failures.count]);

  // Only the server can say that the time is up, so it is asked until it does.
  useEffect(() => {
    if (mayPass(read.error)) return after(retryDelay(read.error), read.reload);
    if (read.error || game?.status !== "playing" || !game.endsAt) return;
    return after(Math.max(RECHECK_MS, millisecondsUntil(game.endsAt)), read.reload);
  }, [game, read.error]);

  const isCutOff = game !== undefined && mayPass(read.error);
  return {
    load: { ...read, value: game, error: isCutOff ? undefined : read.error },
    play: (move) => outbox.add(move, protocol.merge),
    waiting: parcels.map(({ move }) => move),
    late,
    isOffline: failures.count > 0 || isCutOff,
    feedback: answer.feedback,
  };
}

/** Answers can overtake each other, and a game that is over stays over. */
function newerOf<Game extends AnyGame>(a?: Game, b?: Game): Game | undefined {
  if (!a || !b) return a ?? b;
  const [isAOver, isBOver] = [a.status !== "playing", b.status !== "playing"];
  if (isAOver !== isBOver) return isAOver ? a : b;
  return a.now > b.now ? a : b;
}
