import { together } from "../../core/async";
import { type Player, playerKey } from "../../store/records/players";
import { living, type Tombstone } from "../../store/records/tombstone";
import { badToken, isStill } from "../callers/callers";
import { displayName } from "../callers/names";
import type { Context } from "../context";
import { GAME_TYPES } from "../game-types";
import { tombstone } from "../intent";
import { catchUpOnMatches } from "../matches/playing";
import { eraseIfGone } from "../mechanisms/ownership";
import { catchUp, NO_TOTALS } from "../players/ledger";
import type { ProfileView } from "../players/schemas";
import { currentStreak } from "../players/streaks";
import { currentDays, todayIn } from "../puzzles/calendar";
import { renameInRooms } from "../rooms/naming";
import { BELONGINGS } from "./belongings";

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

export async function renamePlayer(
  context: Context,
  known: Player,
  name: string,
): Promise<ProfileView> {
  const newName = displayName(name);
  const renaming = context.table
    .update(playerKey(known.id), (stored) => {
      const current = living(stored);
      if (!isStill(known, current)) throw badToken();
      return { ...current, name: newName };
    })
    .then((player) => renameInRooms(context, player));
  return (await together(renaming, viewProfile(context, { ...known, name: newName })))[1];
}

/** The player is marked first and goes last, so a deletion that stops halfway can go on. */
export async function erasePlayer(context: Context, player: Player): Promise<void> {
  const change = (next: (current: Player) => Player | Tombstone): Promise<unknown> =>
    context.table.update(playerKey(player.id), (stored) => {
      const current = living(stored);
      return current?.salt === player.salt ? next(current) : undefined;
    });
  if (!(await change((current) => ({ ...current, erasing: true })))) return;
  await eraseIfGone(context, player.id, BELONGINGS);
  await change(() => tombstone(context.now()));
}
