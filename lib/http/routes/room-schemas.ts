import * as v from "valibot";
import {
  count,
  described,
  named,
  oneOf,
  optional,
  timestamp,
  wholeNumber,
} from "../../core/schemas";
import { GAME_TYPES } from "../../services/game-types";
import { ROUND_DEFAULTS } from "../../services/rooms/rounds";
import { gameTypeName, playerBadge, settingsOfAnyGame } from "../schemas";

const duplicates = oneOf(["cancel", "count"]);
const standingFields = { rank: count, player: playerBadge, score: count };

export const newRound = named(
  "NewRound",
  settingsOfAnyGame({
    duplicates: optional(
      "Whether a word that two players found scores. Default: `cancel`.",
      duplicates,
    ),
    countdown: optional(
      `Seconds until it starts. Default: ${ROUND_DEFAULTS.countdown}.`,
      wholeNumber(0, 60),
    ),
  }),
);

export const round = named(
  "Round",
  v.object({
    number: count,
    gameType: gameTypeName,
    status: v.picklist(["starting", "playing", "finished"]),
    duplicates,
    startsAt: timestamp,
    endsAt: v.nullable(timestamp),
    now: timestamp,
    gameId: described("The caller's own game, if they were dealt one.", v.nullable(v.string())),
    progress: v.object({ players: count, finished: count }),
    standings: described(
      "Null until it is finished. Equal scores share a rank.",
      v.nullable(v.array(named("Standing", v.object(standingFields)))),
    ),
    ...Object.fromEntries(GAME_TYPES.flatMap((type) => Object.entries(type.round.fields))),
  }),
);

export const room = named(
  "Room",
  v.object({
    code: v.string(),
    version: described("Grows when the room or its round changes.", count),
    hostId: v.string(),
    locked: v.boolean(),
    members: v.array(named("Member", v.object({ id: v.string(), name: v.string(), total: count }))),
    round: described("The latest round, without `missed`.", v.nullable(round)),
    expiresAt: timestamp,
  }),
);

export const roundPlay = named(
  "RoundPlay",
  v.object({
    ...standingFields,
    words: v.array(v.object({ word: v.string(), points: count, cancelled: v.boolean() })),
    misses: described("Words left on the board, or wrong guesses.", v.array(v.string())),
  }),
);
