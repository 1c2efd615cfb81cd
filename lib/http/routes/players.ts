import * as v from "valibot";
import {
  count,
  described,
  exactly,
  named,
  oneOf,
  optional,
  text,
  timestamp,
} from "../../core/schemas";
import { STATUSES } from "../../game/game-type";
import { GAME_TYPES } from "../../services/game-types";
import { requirePlayer } from "../../services/players/callers";
import { erasePlayer } from "../../services/players/erase";
import { MAX_NAME_LENGTH } from "../../services/players/names";
import { createPlayer, renamePlayer } from "../../services/players/players";
import { listGames, viewProfile } from "../../services/players/profile";
import { json, NO_CONTENT } from "../messages";
import { pageQuery, pageRequest, pageSchema, viewPage } from "../paging";
import { type Route, route } from "../route";
import { gameTypeName } from "../schemas";

const name = text(1, MAX_NAME_LENGTH);
const status = oneOf(STATUSES);

const statsByGame = GAME_TYPES.map(({ name, stats }) => [
  name,
  v.object(Object.fromEntries(["played", ...stats].map((total) => [total, count]))),
]);

const profile = named(
  "Player",
  v.object({
    id: v.string(),
    name: v.string(),
    stats: described(
      "Over the games that are over, rounds aside.",
      v.object({ ...Object.fromEntries(statsByGame), dailyStreak: count }),
    ),
  }),
);

const newPlayer = named(
  "NewPlayer",
  v.object({
    id: v.string(),
    name: v.string(),
    token: described("Keep it: the server stores only its hash.", v.string()),
  }),
);

const listedGame = named(
  "ListedGame",
  v.object({ id: v.string(), gameType: gameTypeName, status, createdAt: timestamp }),
);

const me = { path: "/v1/players/me", tag: "Players", access: "player" } as const;

export const playerRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/players",
    operationId: "createPlayer",
    tag: "Players",
    summary: "Become a guest player",
    description: "A retry with the same Idempotency-Key gets the token for 10 minutes, then a 422.",
    access: "anyone",
    cost: "create",
    body: exactly({ name: optional("Shown to other players. Default: a numbered name.", name) }),
    responses: { 201: newPlayer },
    handle: async ({ context, intent, body }) =>
      json(201, await createPlayer(context, intent, body.name)),
  }),
  route({
    ...me,
    method: "GET",
    operationId: "getMe",
    summary: "Read your name and stats",
    responses: { 200: profile },
    handle: async ({ context, caller }) =>
      json(200, await viewProfile(context, requirePlayer(caller))),
  }),
  route({
    ...me,
    method: "PATCH",
    operationId: "renameMe",
    summary: "Change your name",
    cost: "create",
    body: exactly({ name }),
    responses: { 200: profile },
    async handle({ context, caller, body }) {
      const player = await renamePlayer(context, requirePlayer(caller).id, body.name);
      return json(200, await viewProfile(context, player));
    },
  }),
  route({
    ...me,
    method: "DELETE",
    operationId: "deleteMe",
    summary: "Delete yourself",
    description:
      "Removes your name, games, scores and lists, and the rooms that you host. " +
      "If it is cut short, send it again.",
    responses: { 204: null },
    async handle({ context, caller }) {
      await erasePlayer(context, requirePlayer(caller));
      return NO_CONTENT;
    },
  }),
  route({
    ...me,
    method: "GET",
    path: "/v1/players/me/games",
    operationId: "listMyGames",
    summary: "List your games, newest first",
    description:
      "A round's games are reached through their room. With `status`, a page can be short " +
      "although more follow.",
    query: { status: optional("Only games of this status.", status), ...pageQuery() },
    responses: { 200: pageSchema(listedGame) },
    async handle({ context, caller, query }) {
      const { id } = requirePlayer(caller);
      return json(200, viewPage(await listGames(context, id, query.status, pageRequest(query))));
    },
  }),
];
