import type { Player } from "../../store/records/players";
import type { Context } from "../context";
import { GAME_TYPES } from "../game-types";
import { catchUpOnMatches } from "../matches/totals";
import { catchUp, NO_TOTALS } from "../players/ledger";
import type { ProfileView } from "../players/schemas";
import { currentStreak } from "../players/streaks";
import { currentDays, todayIn } from "../puzzles/calendar";

export async function viewProfile(
  context: Context,
  { id, name }: Player,
  timeZone?: string,
): Promise<ProfileView> {
  const now = context.now();
  const today = timeZone === undefined ? currentDays(now).earliest : todayIn(timeZone, now).day;
  const [{ ledger }, { played, won }] = await Promise.all([
    catchUp(context, id),
    catchUpOnMatches(context, id),
  ]);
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
