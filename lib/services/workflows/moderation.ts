// What an operator does to a player. Each of these can be run again, and so finished after a crash.
import { Problem } from "../../core/problem";
import { isoTime } from "../../core/time";
import { type Player, playerKey } from "../../store/records/players";
import { living, type Tombstone } from "../../store/records/tombstone";
import { PLAYER_ID_LENGTH } from "../callers/callers";
import { madeUpName } from "../callers/made-up-names";
import { displayName, shownName } from "../callers/names";
import type { Context } from "../context";
import { latestPlaces, type PlaceView } from "../leaderboards/places";
import { applyToOwned, guarded } from "../mechanisms/ownership";
import type { ProfileView } from "../players/schemas";
import { renameInRooms } from "../rooms/naming";
import { erasePlayer, viewProfile } from "./account";
import { BELONGINGS } from "./belongings";

const MAX_SHOWN_PLACES = 20;

const PLAYER_ID = new RegExp(`^[a-z\\d]{${PLAYER_ID_LENGTH}}$`);

export interface PlayerSummary {
  id: string;
  name: string;
  /** What others see, which differs if the name breaks a rule. */
  shownAs: string;
  kind: "guest" | "app";
  createdAt: string;
  bannedAt: string | null;
}

export interface PlayerReport extends PlayerSummary {
  stats: ProfileView["stats"];
  places: PlaceView[];
}

export async function reportOnPlayer(context: Context, id: string): Promise<PlayerReport> {
  const player = await changePlayer(context, id, (unchanged) => unchanged);
  const { stats } = await guarded(context, undefined, BELONGINGS, (own) =>
    viewProfile(own, player),
  );
  return { ...summaryOf(player), stats, places: await latestPlaces(context, id, MAX_SHOWN_PLACES) };
}

/** Unlike a player's own renaming, this reaches locked rooms, and names typed for one room. */
export async function imposeName(
  context: Context,
  id: string,
  typed: string | undefined,
): Promise<PlayerSummary> {
  const name = typed === undefined ? madeUpName(context.random) : displayName(typed);
  const player = await changePlayer(context, id, (current) => ({ ...current, name }));
  if (player.bannedAt === undefined) await renameInRooms(context, player, { isImposed: true });
  return summaryOf(player);
}

export async function banPlayer(context: Context, id: string): Promise<PlayerSummary> {
  const player = await changePlayer(context, id, (current) =>
    current.bannedAt === undefined ? { ...current, bannedAt: context.now() } : current,
  );
  await applyToOwned(context, id, BELONGINGS, "onBan");
  return summaryOf(player);
}

export async function unbanPlayer(context: Context, id: string): Promise<PlayerSummary> {
  const player = await changePlayer(context, id, ({ bannedAt: _, ...rest }) => rest);
  await applyToOwned(context, id, BELONGINGS, "onUnban");
  return summaryOf(player);
}

/** Deletes a player and all that they made. Gives nothing if that has been done already. */
export async function eraseById(context: Context, id: string): Promise<PlayerSummary | undefined> {
  const stored = PLAYER_ID.test(id) ? await context.table.get(playerKey(id)) : undefined;
  if (!stored) throw noSuchPlayer();
  const player = living(stored);
  if (player) await erasePlayer(context, player);
  return player && summaryOf(player);
}

async function changePlayer(
  context: Context,
  id: string,
  change: (player: Player) => Player,
): Promise<Player> {
  if (!PLAYER_ID.test(id)) throw noSuchPlayer();
  return context.table.update(playerKey(id), (stored: Player | Tombstone | undefined) => {
    const player = living(stored);
    if (!player || player.erasing) throw noSuchPlayer();
    return change(player);
  });
}

function noSuchPlayer(): Problem {
  const cure = `Give the ${PLAYER_ID_LENGTH} characters of player.id in a leaderboard's row, or ask \`players owner\`.`;
  return new Problem("not_found", `No player has that id, or they were deleted. ${cure}`);
}

function summaryOf(player: Player): PlayerSummary {
  const { id, name, origin, createdAt, bannedAt } = player;
  return {
    id,
    name,
    shownAs: shownName(player),
    kind: origin === undefined ? "app" : "guest",
    createdAt: isoTime(createdAt),
    bannedAt: bannedAt === undefined ? null : isoTime(bannedAt),
  };
}
