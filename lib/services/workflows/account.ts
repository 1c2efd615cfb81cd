import { mapConcurrently } from "../../core/async";
import { Problem } from "../../core/problem";
import { history, ledgerKey, type Player, playerKey } from "../../store/records/players";
import { living, type Tombstone } from "../../store/records/tombstone";
import { eraseFromAssignments } from "../assignments/erase";
import { badToken, type Caller, isStill } from "../callers/callers";
import { displayName } from "../callers/names";
import { type Context, followUp, unlessDamaged } from "../context";
import { eraseRange } from "../erasing";
import { eraseGame } from "../games/erase";
import { tombstone } from "../intent";
import { deleteListsOf } from "../lists/lists";
import { eraseMatches } from "../matches/erase";
import { closeLedger } from "../players/ledger";
import { eraseChallengesOf } from "../puzzles/challenges";
import { eraseDecksOf } from "../puzzles/decks";
import { eraseFromRooms } from "../rooms/erase";
import { renameInRooms } from "../rooms/naming";

/** Each deletes one kind of thing that a player has, and can be run again. */
const ERASERS: ((context: Context, playerId: string) => Promise<void>)[] = [
  eraseChallengesOf,
  eraseGames,
  eraseFromRooms,
  eraseMatches,
  eraseFromAssignments,
  deleteListsOf,
  eraseDecksOf,
];

export async function renamePlayer(context: Context, known: Player, name: string): Promise<Player> {
  const newName = displayName(name);
  const player = await context.table.update(playerKey(known.id), (stored) => {
    const current = living(stored);
    if (!isStill(known, current)) throw badToken();
    return { ...current, name: newName };
  });
  await renameInRooms(context, player);
  return player;
}

/** Records are deleted from the leaves up, so a deletion that stops halfway can find the rest. */
export async function erasePlayer(context: Context, player: Player): Promise<void> {
  const change = (next: (current: Player) => Player | Tombstone): Promise<unknown> =>
    context.table.update(playerKey(player.id), (stored) => {
      const current = living(stored);
      return current?.salt === player.salt ? next(current) : undefined;
    });
  if (!(await change((current) => ({ ...current, erasing: true })))) return;
  await eraseBelongings(context, player);
  await change(() => tombstone(context.now()));
}

/** A request that finds its player deleted may have left notes behind the deletion's back. */
export async function tidyingAfterDeletion<T>(
  context: Context,
  { player }: Caller,
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (player && error instanceof Problem && error.code === "unauthorized") {
      await followUp(context, () => eraseBelongings(context, player));
    }
    throw error;
  }
}

async function eraseBelongings(context: Context, { id, salt }: Player): Promise<void> {
  for (const erase of ERASERS) {
    // A rival request may finish the deletion, and the id may then go to a new player.
    const holder = living(await context.table.get(playerKey(id)));
    if (holder && !(holder.erasing && holder.salt === salt)) return;
    await unlessDamaged(context, () => erase(context, id));
  }
}

async function eraseGames(context: Context, playerId: string): Promise<void> {
  await mapConcurrently(await closeLedger(context, playerId), ({ gameId }) =>
    eraseGame(context, gameId),
  );
  await eraseRange(context, history(playerId), ({ id }) => eraseGame(context, id));
  await context.table.delete(ledgerKey(playerId));
}
