import * as v from "valibot";
import {
  count,
  described,
  joinFields,
  named,
  oneOf,
  optional,
  type Schema,
  timestamp,
  type View,
} from "../../core/schemas";
import { isoTime, isoTimeOrNull } from "../../core/time";
import type { GameType, Phase } from "../../game/game-type";
import type { Game } from "../../store/records/games";
import { gameTypeOf } from "../game-types";
import { seriesName } from "../puzzles/series";
import { MAX_SHOWN_CONTRIBUTORS } from "./moves";

const gameFields = {
  id: described("Without a token, this is also the key to the game.", v.string()),
  gameType: v.string(),
  hints: described("Whether hints are allowed.", v.boolean()),
  puzzle: optional("The puzzle's id, if it is a challenge or a daily.", v.string()),
  date: optional("Set on a daily.", v.string()),
  assignment: optional("The id of the assignment that it belongs to, if any.", v.string()),
  practice: optional("Set on a game that was started with `fromGame`.", v.literal(true)),
  endedBy: optional(
    "Once it is over: by its last move, by its clock, on request, or by the server for the player.",
    oneOf(["played", "timeout", "finished", "dropped"]),
  ),
  shareText: optional("Once it is over: a summary that spoils nothing.", v.string()),
  contributors: optional(
    `Once a move has had \`by\`: who has earned what, best first, up to ${MAX_SHOWN_CONTRIBUTORS}.`,
    v.array(named("Contributor", v.object({ by: v.string(), points: count }))),
  ),
  createdAt: timestamp,
  expiresAt: timestamp,
  endsAt: described("Null when it is untimed.", v.nullable(timestamp)),
  now: described("The server's clock.", timestamp),
};

/** What every game shows. `defineGame` holds the rest to each game's own schema. */
export type GameView = View<typeof gameFields>;

export function gameSchema({ name, title, viewFields }: GameType): Schema<GameView> {
  const fields = joinFields({ ...gameFields, gameType: v.literal(name) }, viewFields);
  return named(`${title}Game`, v.object(fields));
}

/** The one place where a stored game becomes something that a client sees. */
export function viewGame(game: Game, puzzle: unknown, phase: Phase, now: number): GameView {
  const type = gameTypeOf(game);
  return {
    id: game.id,
    gameType: game.gameType,
    ...type.view(puzzle, game.log, phase),
    hints: game.hints,
    puzzle: game.shared && game.puzzleId,
    date: game.shared?.date,
    assignment: game.assignmentId,
    practice: game.practice && true,
    endedBy: game.end?.how,
    shareText: game.end && `${headingOf(game)}\n${type.shareText(puzzle, game.log)}`,
    contributors: game.contributors?.slice(0, MAX_SHOWN_CONTRIBUTORS),
    createdAt: isoTime(game.createdAt),
    expiresAt: isoTime(game.expiresAt),
    endsAt: isoTimeOrNull(game.endsAt),
    now: isoTime(now),
  };
}

/** "Boggle", "Boggle 2027-01-05" or "Boggle 2027-01-05 · Clear the board". */
function headingOf(game: Game): string {
  const { date, series } = game.shared ?? {};
  const { name, title } = gameTypeOf(game);
  if (date === undefined) return title;
  return `${title} ${date}${series === undefined ? "" : ` · ${seriesName(name, series)}`}`;
}
