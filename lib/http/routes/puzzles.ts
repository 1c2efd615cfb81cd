import * as v from "valibot";
import { Problem } from "../../core/problem";
import { count, described, named, optional, text, timestamp } from "../../core/schemas";
import { GAME_TYPES, gameTypeOf } from "../../services/game-types";
import { readPuzzle, shareGame, shareSettings } from "../../services/puzzles/challenges";
import { readDaily } from "../../services/puzzles/dailies";
import { MAX_EXACT_RANK, readLeaderboard } from "../../services/puzzles/leaderboards";
import { json } from "../messages";
import { pageQuery, pageRequest, pageSchema, viewPage } from "../paging";
import { type Route, route } from "../route";
import { id, playerBadge, settingsOfAnyGame } from "../schemas";

const puzzle = named(
  "Puzzle",
  v.variant(
    "gameType",
    GAME_TYPES.map((type) =>
      v.object({
        id: v.string(),
        gameType: v.literal(type.name),
        ...type.rulesFields,
        seconds: v.nullable(count),
        hints: v.boolean(),
        date: optional("Set on a daily.", v.string()),
        expiresAt: timestamp,
      }),
    ),
  ),
);

const fromSettings = settingsOfAnyGame({});
const fromGame = v.strictObject(
  { fromGame: described("The id of a game of yours whose answer is shown.", id) },
  "cannot be given with fromGame",
);
/** Chosen by the input, so that an error speaks of the form that was meant. */
const newPuzzle = v.lazy((input) => {
  if (input === undefined) return v.union([fromSettings, fromGame]);
  return "fromGame" in Object(input) ? fromGame : fromSettings;
});

const daily = named(
  "Daily",
  v.object({
    puzzle: described("The puzzle's id.", v.string()),
    date: v.string(),
    nextAt: described("When the next date begins, in the time zone asked for.", timestamp),
  }),
);

const row = { player: playerBadge, score: count };
const ownRank = described(`Null below the top ${MAX_EXACT_RANK}.`, v.nullable(count));
const leaderboard = named(
  "Leaderboard",
  pageSchema(named("LeaderboardRow", v.object({ rank: count, ...row })), {
    me: described(
      "The caller's own row, if their game is ranked.",
      v.nullable(v.object({ rank: ownRank, ...row })),
    ),
  }),
);

const common = { tag: "Shared puzzles", access: "anyone" } as const;

export const puzzleRoutes: Route[] = [
  route({
    ...common,
    method: "POST",
    path: "/v1/puzzles",
    operationId: "createPuzzle",
    summary: "Make a challenge, from settings or from a finished game",
    cost: "create",
    body: named("NewPuzzle", newPuzzle),
    responses: { 201: puzzle },
    async handle({ context, caller, intent, body }) {
      if ("fromGame" in body) {
        return json(201, await shareGame(context, caller, intent, body.fromGame));
      }
      const { gameType, ...settings } = body;
      const type = gameTypeOf({ gameType });
      return json(201, await shareSettings(context, caller, intent, type, settings));
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/puzzles/{id}",
    operationId: "getPuzzle",
    summary: "Read a puzzle's rules",
    responses: { 200: puzzle },
    handle: async ({ context, parameters }) => json(200, await readPuzzle(context, parameters.id)),
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/puzzles/{id}/leaderboard",
    operationId: "getLeaderboard",
    summary: "Read a puzzle's leaderboard",
    query: pageQuery(),
    responses: { 200: leaderboard },
    async handle({ context, caller, parameters, query }) {
      const page = await readLeaderboard(context, caller, parameters.id, pageRequest(query));
      return json(200, viewPage(page));
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/daily/{gameType}",
    operationId: "getDaily",
    summary: "Find the daily puzzle",
    query: {
      timeZone: optional("Whose today is meant, as an IANA name. Default: UTC.", text(1, 64)),
      date: optional("A date instead of today, as `YYYY-MM-DD`.", text(1, 64)),
    },
    responses: { 200: daily },
    async handle({ context, parameters, query }) {
      const type = GAME_TYPES.find(({ name }) => name === parameters.gameType);
      if (type) return json(200, await readDaily(context, type, query));
      const names = GAME_TYPES.map(({ name }) => name).join(", ");
      throw new Problem("not_found", `There are dailies for these games: ${names}.`, {
        field: "gameType",
      });
    },
  }),
];
