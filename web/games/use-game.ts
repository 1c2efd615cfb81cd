import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import { api, hasCode } from "../api";
import { millisecondsUntil } from "../state/clock";
import { type Load, useLoad } from "../state/requests";
import { onResetElsewhere, useStore } from "../state/store";
import type { PlayProps } from "./game-ui";
import { outboxOf } from "./outbox";
import type { AnyGame, Feedback, Protocol } from "./protocol";
import { after, mayPass, retryDelay } from "./retrying";
import { seenGames } from "./seen-games";

const RECHECK_MS = 750;

export interface LiveGame<Game = AnyGame, Move = unknown> {
  load: Load<Game>;
  play(move: Move): void;
  /** The words or letters that were played, and are not yet judged. */
  waiting: string[];
  isHintWaiting: boolean;
  /** Why it takes no more moves, though the server has yet to say that it is over. */
  closed?: "time" | "ended";
  isOffline: boolean;
  feedback: Feedback[];
}

/** Plays a game through lost connections and reloads. It is read again when `stage` changes. */
export function useGame<Game extends AnyGame, Move>(
  protocol: Protocol<Game, Move>,
  { id, stage, onLoad }: Pick<PlayProps, "id" | "stage" | "onLoad">,
): LiveGame<Game, Move> {
  const outbox = outboxOf(protocol, id);
  const news = useStore(outbox.news);
  useStore(outbox.store);
  const read = useLoad(() => protocol.read(api(), id), [id, stage, news.refusals]);
  const seen = mayPass(read.error) ? (seenGames.get(id)?.game as Game | undefined) : undefined;
  // A challenge can be withdrawn in the middle of a game.
  const game = hasCode(read.error, "not_found")
    ? undefined
    : newerOf(read.value ?? seen, news.game);
  const isTimeUp = useIsPast(game?.endsAt);
  const moves = outbox.parcels().map(({ move }) => move);
  const kinds = moves.map(protocol.kindOf);

  useEffect(() => {
    if (game) seenGames.set(id, { game, inRound: stage !== undefined });
  }, [game]);

  // Another tab has played this game.
  useEffect(() => onResetElsewhere(outbox.store, read.reload), [outbox]);

  // Only the server can say that the time is up, so it is asked until it does.
  useEffect(() => {
    if (mayPass(read.error)) return after(retryDelay(read.error), read.reload);
    if (read.error || game?.status !== "playing" || !game.endsAt) return;
    return after(Math.max(RECHECK_MS, millisecondsUntil(game.endsAt)), read.reload);
  }, [game, read.error]);

  const isCutOff = game !== undefined && mayPass(read.error);
  const load = { ...read, value: game, error: isCutOff ? undefined : read.error };
  useLayoutEffect(() => onLoad?.(load), [game?.status, load.error]);
  return {
    load,
    play: (move) => outbox.add(move),
    waiting: [...new Set(moves.flatMap(protocol.triesIn))],
    isHintWaiting: kinds.includes("hint"),
    closed: kinds.includes("end") ? "ended" : isTimeUp ? "time" : undefined,
    isOffline: news.isOffline || isCutOff,
    feedback: news.feedback,
  };
}

function useIsPast(time: string | null | undefined): boolean {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const left = time ? millisecondsUntil(time) : undefined;
  // Set again after each drawing, since any answer can correct the clock.
  useEffect(() => (left !== undefined && left > 0 ? after(left, redraw) : undefined));
  return left !== undefined && left <= 0;
}

/** Answers can overtake each other, and a game that is over stays over. */
function newerOf<Game extends AnyGame>(a?: Game, b?: Game): Game | undefined {
  if (!a || !b) return a ?? b;
  const [isAOver, isBOver] = [a.status !== "playing", b.status !== "playing"];
  if (isAOver !== isBOver) return isAOver ? a : b;
  return a.now > b.now ? a : b;
}
