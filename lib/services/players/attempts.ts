import { together } from "../../core/async";
import { type Game, gameKey } from "../../store/records/games";
import type { Player } from "../../store/records/players";
import type { PuzzleRecord } from "../../store/records/puzzles";
import type { Context } from "../context";
import { sharedGameId } from "../games/access";
import { resultOf, withClockApplied } from "../games/state";
import { currentDays, dayOf } from "../puzzles/calendar";
import { loadSharedPuzzleRecord } from "../puzzles/puzzles";
import { viewListedGame } from "./game-list";
import { listingOf } from "./ledger";
import type { AttemptView } from "./schemas";

/** What a game of a shared puzzle counts for, if it is begun now. */
export function termsFor(
  { shared }: PuzzleRecord,
  owner: Player | undefined,
  now: number,
): Game["shared"] {
  const ranked = owner !== undefined && owner.id !== shared?.setterId;
  if (!shared?.date) return { ranked };
  const onTime = dayOf(shared.date) >= currentDays(now).earliest;
  return { ranked: ranked && onTime, date: shared.date, series: shared.series, onTime };
}

/** A player's one game of a shared puzzle, and why it is not ranked, before and after it is played. */
export async function readAttempt(
  context: Context,
  player: Player | undefined,
  puzzleId: string,
): Promise<AttemptView> {
  const [record, stored] = await together(
    loadSharedPuzzleRecord(context, puzzleId),
    player && context.table.get(gameKey(sharedGameId(player, puzzleId))),
  );
  const game = await withClockApplied(context, stored);
  const result = game && (await resultOf(context, game));

  function whyUnranked(): AttemptView["unranked"] {
    if ((game?.shared ?? termsFor(record, player, context.now()))?.onTime === false) return "late";
    if (player && player.id === record.shared?.setterId) return "setter";
    if (result && result.hintsUsed > 0) return "hints";
    return game?.end && !result?.rankable ? "lost" : null;
  }
  const status = game?.end && result ? result.status : "playing";
  return { game: game ? viewListedGame(listingOf(game, status)) : null, unranked: whyUnranked() };
}
