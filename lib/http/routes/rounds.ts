import { gameTypeOf } from "../../services/game-types";
import { requirePlayer } from "../../services/players/callers";
import { enterRoom } from "../../services/rooms/access";
import { loadRound } from "../../services/rooms/closing";
import { reviewPlayer } from "../../services/rooms/review";
import { finishRound, ROUND_DEFAULTS, roundIdOf, startRound } from "../../services/rooms/rounds";
import { viewRound } from "../../services/rooms/view";
import { json } from "../messages";
import { type Route, route } from "../route";
import * as schemas from "./room-schemas";

const common = { tag: "Rooms", access: "player" } as const;

export const roundRoutes: Route[] = [
  route({
    ...common,
    method: "POST",
    path: "/v1/rooms/{code}/rounds",
    operationId: "startRound",
    summary: "Deal every member a game of one puzzle (host)",
    description:
      `In a round, \`seconds\` is ${ROUND_DEFAULTS.seconds} and \`hints\` is ` +
      `${ROUND_DEFAULTS.hints} by default. A host who gives the answer is dealt no game.`,
    cost: "create",
    body: schemas.newRound,
    responses: { 201: schemas.round },
    async handle({ context, caller, intent, parameters, body }) {
      const { id } = requirePlayer(caller);
      const { gameType, countdown, duplicates, ...settings } = body;
      const plan = { type: gameTypeOf({ gameType }), countdown, duplicates, settings };
      const round = await startRound(context, id, intent, parameters.code, plan);
      return json(201, await viewRound(context, round, id));
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/rooms/{code}/rounds/{number}",
    operationId: "getRound",
    summary: "Read a round",
    responses: { 200: schemas.round },
    async handle({ context, caller, parameters: { code, number } }) {
      const { id } = requirePlayer(caller);
      const round = await loadRound(context, roundIdOf(await enterRoom(context, code, id), number));
      return json(200, await viewRound(context, round, id));
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/rooms/{code}/rounds/{number}/players/{playerId}",
    operationId: "getRoundPlay",
    summary: "Read a member's words in a finished round",
    responses: { 200: schemas.roundPlay },
    handle: async ({ context, caller, parameters }) =>
      json(200, await reviewPlayer(context, requirePlayer(caller).id, parameters)),
  }),
  route({
    ...common,
    method: "POST",
    path: "/v1/rooms/{code}/rounds/{number}/finish",
    operationId: "finishRound",
    summary: "End a round early (host)",
    responses: { 200: schemas.round },
    async handle({ context, caller, parameters: { code, number } }) {
      const { id } = requirePlayer(caller);
      return json(200, await viewRound(context, await finishRound(context, id, code, number), id));
    },
  }),
];
