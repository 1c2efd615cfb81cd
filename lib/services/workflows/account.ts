import { mapConcurrently } from "../../core/async";
import { keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import { history, ledgerKey, type Player, playerKey } from "../../store/records/players";
import { puzzleKey } from "../../store/records/puzzles";
import { living, type Tombstone } from "../../store/records/tombstone";
import { badToken } from "../callers/callers";
import { displayName } from "../callers/names";
import type { Context } from "../context";
import { withdrawRank } from "../games/ranks";
import { tombstone } from "../intent";
import { deleteListsOf } from "../lists/lists";
import { eraseFromRooms } from "../rooms/erase";
import { renameInRooms } from "../rooms/joining";

const GAMES_AT_ONCE = 200;

export async function renamePlayer(context: Context, id: string, name: string): Promise<Player> {
  const newName = displayName(name);
  const player = await context.table.update(playerKey(id), (stored) => {
    const current = living(stored);
    if (!current || current.erasing) throw badToken();
    return { ...current, name: newName };
  });
  await renameInRooms(context, player);
  return player;
}

/** Records are deleted from the leaves up, so a deletion that stops halfway can find the rest. */
export async function erasePlayer(context: Context, { id, salt }: Player): Promise<void> {
  // An app's player can begin again under the same id, and is then someone else.
  const change = (next: (player: Player) => Player | Tombstone): Promise<unknown> =>
    context.table.update(playerKey(id), (stored) => {
      const player = living(stored);
      return player?.salt === salt ? next(player) : undefined;
    });
  if (!(await change((player) => ({ ...player, erasing: true })))) return;
  await eraseGames(context, id);
  await eraseFromRooms(context, id);
  await deleteListsOf(context, id);
  await change(() => tombstone(context.now()));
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
