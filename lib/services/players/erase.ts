import { mapConcurrently } from "../../core/async";
import { keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import { history, ledgerKey, type Player, playerKey } from "../../store/records/players";
import { puzzleKey } from "../../store/records/puzzles";
import type { Context } from "../context";
import { KEY_LIFETIME_MS } from "../intent";
import { deleteListsOf } from "../lists/lists";
import { withdrawRank } from "../puzzles/ranks";
import { eraseFromRooms } from "../rooms/erase";

const GAMES_AT_ONCE = 200;

/**
 * Each record goes before the one that leads to it, and the player last, so that a request that is
 * cut short can be sent again with the same token.
 */
export async function erasePlayer(context: Context, player: Player): Promise<void> {
  await eraseGames(context, player.id);
  await eraseFromRooms(context, player.id);
  await deleteListsOf(context, player.id);
  const expiresAt = context.now() + KEY_LIFETIME_MS;
  await context.table.put(playerKey(player.id), { deleted: true, expiresAt });
}

async function eraseGames(context: Context, playerId: string): Promise<void> {
  const { table } = context;
  const ledger = await table.get(ledgerKey(playerId));
  await mapConcurrently(ledger?.tickets ?? [], ({ gameId }) => eraseGame(context, gameId));
  await table.delete(ledgerKey(playerId));
  for (;;) {
    const rows = await table.query(history(playerId), { limit: GAMES_AT_ONCE });
    if (rows.length === 0) return;
    await mapConcurrently(rows, async ({ position, record }) => {
      await eraseGame(context, record.id);
      await table.delete(keyIn(history(playerId), position));
    });
  }
}

async function eraseGame(context: Context, id: string): Promise<void> {
  const game = await context.table.get(gameKey(id));
  if (!game) return;
  if (game.shared) await withdrawRank(context, game);
  else if (game.puzzleId) await context.table.delete(puzzleKey(game.puzzleId));
  await context.table.delete(gameKey(id));
}
