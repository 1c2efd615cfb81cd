import * as v from "valibot";
import { count, described, named, oneOf, timestamp, type View } from "../../core/schemas";
import { STATUSES } from "../../game/game-type";
import { GAME_TYPES } from "../game-types";
import { gameTypeName } from "../schemas";

export const status = oneOf(STATUSES);

const statsByGame: v.ObjectEntries = Object.fromEntries(
  GAME_TYPES.map(({ name, stats }) => [
    name,
    v.object(Object.fromEntries(["played", ...stats].map((total) => [total, count]))),
  ]),
);

export const profile = named(
  "Player",
  v.object({
    id: v.string(),
    name: v.string(),
    stats: described(
      "Over the games that are over, rounds aside.",
      v.object({ ...statsByGame, dailyStreak: count }),
    ),
  }),
);
export type ProfileView = View<typeof profile>;

export const newPlayer = named(
  "NewPlayer",
  v.object({
    id: v.string(),
    name: v.string(),
    token: described("Keep it: the server stores only its hash.", v.string()),
  }),
);
export type NewPlayerView = View<typeof newPlayer>;

export const listedGame = named(
  "ListedGame",
  v.object({ id: v.string(), gameType: gameTypeName, status, createdAt: timestamp }),
);
export type ListedGameView = View<typeof listedGame>;
