import { together } from "../../core/async";
import type { Tombstone } from "../../store/item";
import { type Player, playerKey } from "../../store/records/players";
import { ASSIGNMENTS_DONE, ASSIGNMENTS_SET, PUPILS } from "../assignments/erase";
import type { PlayerCall } from "../callers/callers";
import { badToken, isStill } from "../callers/callers";
import { displayName } from "../callers/names";
import type { Context } from "../context";
import { GAME_TYPES } from "../game-types";
import { tombstone } from "../intent";
import { LISTS } from "../lists/shelf";
import { catchUpOnMatches } from "../matches/playing";
import { type Belonging, eraseIfGone } from "../mechanisms/ownership";
import { catchUp, FINISHED_GAMES, NO_TOTALS, OPEN_GAMES } from "../players/ledger";
import type { ProfileView } from "../players/schemas";
import { currentDays, currentStreak, todayIn } from "../puzzles/calendar";
import { CHALLENGES } from "../puzzles/challenges";
import { MATCHES, ROOMS } from "../rooms/leaving";
import { renameInRooms } from "../rooms/naming";
import { DEALS } from "../rounds/erase";

export async function viewProfile(
  context: Context,
  { id, name }: Player,
  timeZone?: string,
): Promise<ProfileView> {
  const now = context.now();
  const today = timeZone === undefined ? currentDays(now).earliest : todayIn(timeZone, now).day;
  const [{ ledger }, { played, won }] = await together(
    catchUp(context, id),
    catchUpOnMatches(context, id),
  );
  const byGame = GAME_TYPES.map(({ name, stats }) => {
    const totals = ledger.totals[name] ?? NO_TOTALS;
    return [name, Object.fromEntries(["played" as const, ...stats].map((s) => [s, totals[s]]))];
  });
  const dailyStreak = currentStreak(ledger.streaks, today);
  return {
    id,
    name,
    stats: { ...Object.fromEntries(byGame), dailyStreak, matches: { played, won } },
  };
}

export async function renamePlayer(call: PlayerCall, typed: string): Promise<ProfileView> {
  const name = displayName(typed);
  const renaming = call.table.update(playerKey(call.player.id), (current) => {
    if (!isStill(call.player, current)) throw badToken();
    return { ...current, name };
  });
  const inRooms = renaming.then((player) => renameInRooms(call, player));
  return (await together(inRooms, viewProfile(call, { ...call.player, name })))[1];
}

/** The player is marked first and goes last, so a deletion that stops halfway can go on. */
export async function erasePlayer(context: Context, player: Player): Promise<void> {
  const change = (next: (current: Player) => Player | Tombstone): Promise<unknown> =>
    context.table.update(playerKey(player.id), (current) =>
      current?.salt === player.salt ? next(current) : undefined,
    );
  if (!(await change((current) => ({ ...current, erasing: true })))) return;
  await eraseIfGone(context, player.id, BELONGINGS);
  await change(() => tombstone(context.now()));
}

/** Each kind of thing that is kept outside its owner's partition. What is inside needs no row. */
export const BELONGINGS: readonly Belonging[] = [
  CHALLENGES,
  OPEN_GAMES,
  FINISHED_GAMES,
  ROOMS,
  MATCHES,
  ASSIGNMENTS_SET,
  ASSIGNMENTS_DONE,
  LISTS,
  DEALS,
  PUPILS,
];
