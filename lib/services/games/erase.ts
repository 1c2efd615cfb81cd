import { gameKey } from "../../store/records/games";
import { puzzleKey } from "../../store/records/puzzles";
import { type Context, unlessDamaged } from "../context";
import { withdrawRank } from "./ranks";
import { challengeOf, isWithdrawn } from "./state";

/** Deletes a solo game with its rank, or with the puzzle that is its alone. */
export async function eraseGame(context: Context, id: string): Promise<void> {
  await unlessDamaged(context, async () => {
    const game = await context.table.get(gameKey(id));
    if (!game || (await isWithdrawn(context, challengeOf(game)))) return;
    if (game.shared) await withdrawRank(context, game);
    else if (game.puzzleId) await context.table.delete(puzzleKey(game.puzzleId));
  });
  await context.table.delete(gameKey(id));
}
