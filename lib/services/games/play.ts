import { Problem } from "../../core/problem";
import { isoTime, SECOND } from "../../core/time";
import type { GameType, Phase } from "../../game/game-type";
import { type Game, gameKey } from "../../store/records/games";
import { type Context, followUp } from "../context";
import type { Caller } from "../players/callers";
import { countGame } from "../players/ledger";
import { reportGameOver } from "../rooms/closing";
import { applyMove, type Move } from "./moves";
import { contentOf, ended, timed } from "./state";
import { viewGame } from "./view";

/** A game as a request names it. `field` is where the id came from, if not from the path. */
export interface GameAddress {
  id: string;
  type?: GameType;
  field?: string;
}

export function loadGame(context: Context, caller: Caller, address: GameAddress): Promise<Game> {
  return changeGame(context, caller, address, (game) => timed(game, context.now()));
}

export async function readGame(
  context: Context,
  caller: Caller,
  address: GameAddress,
): Promise<object> {
  return settleAndView(context, await loadGame(context, caller, address));
}

export async function finishGame(
  context: Context,
  caller: Caller,
  address: GameAddress,
): Promise<object> {
  const finish = (game: Game): Game => ended(game, "finished", context.now());
  return settleAndView(context, await changeGame(context, caller, address, finish));
}

export async function playMove(
  context: Context,
  caller: Caller,
  address: GameAddress,
  move: Move,
): Promise<object> {
  // Judged as of its arrival, so that waiting behind other moves does not make it late.
  const arrivedAt = context.now();
  let reply: object | undefined;
  const game = await changeGame(context, caller, address, async (stored) => {
    const outcome = applyMove(stored, await contentOf(context, stored), move, arrivedAt);
    reply = outcome.reply;
    return outcome.game;
  });
  const view = await settleAndView(context, game);
  if (!reply) throw new Problem("game_over", "This game is over. Read it, or start another.");
  return { ...reply, game: view };
}

export async function settleAndView(context: Context, game: Game): Promise<object> {
  const content = await contentOf(context, game);
  return viewGame(game, content, await settle(context, game), context.now());
}

/**
 * Does what a game's end calls for, and says what may be shown. It does so on every request, in
 * case the one that ended the game died.
 */
export async function settle(context: Context, game: Game): Promise<Phase> {
  const { end, round, ownerId } = game;
  if (!end) return "playing";
  if (!ownerId) return "revealed";
  // Not a follow-up: a whole room waits on this, and only the player's retry would redo it.
  if (round) return (await reportGameOver(context, round.id, ownerId)) ? "revealed" : "held";
  await followUp(context, () => countGame(context, ownerId, game));
  return "revealed";
}

function changeGame(
  context: Context,
  caller: Caller,
  { id, type, field }: GameAddress,
  change: (game: Game) => Game | Promise<Game>,
): Promise<Game> {
  return context.table.update(gameKey(id), (game) => {
    const isOthers = game?.ownerId !== undefined && game.ownerId !== caller.player?.id;
    if (!game || isOthers || (type && type.name !== game.gameType)) {
      const detail =
        "No such game: the id is wrong, it has expired, or it needs its player's token.";
      throw new Problem("not_found", detail, { field });
    }
    refuseBeforeStart(game, context.now());
    return change(game);
  });
}

/** Only the round's close can finish a game before its start, and then there is nothing to hide. */
function refuseBeforeStart({ round, end }: Game, now: number): void {
  if (!round || now >= round.startsAt || end?.how === "finished") return;
  throw new Problem("not_started", `The round starts at ${isoTime(round.startsAt)}.`, {
    retryAfterSeconds: Math.ceil((round.startsAt - now) / SECOND),
  });
}
