import { mapConcurrently } from "../../lib/core/async";
import { socketHandler } from "../../lib/http/socket-handler";
import { gameAt } from "./games";

/** Its words include cat, cats, cast, act, acts, sat and scat. */
export const CATS = { gameType: "boggle", board: "ca/ts", countdown: 0 };

/** A room whose host does not play, with a member for each name. */
export async function openRoom(api, names, settings = { hostPlays: false }) {
  const host = await api.player("Host");
  const { code } = (await host.post("/v1/rooms", settings)).body;
  const url = `/v1/rooms/${code}`;
  async function join(name) {
    const player = await api.player(name);
    expect((await player.post(`${url}/members`)).status).toBe(201);
    return player;
  }
  const members = [];
  for (const name of names) {
    api.advance(1);
    members.push(await join(name));
  }
  async function gameOf(player) {
    const { round } = (await player.get(url)).body;
    return gameAt(player, round.gameType, round.gameId);
  }
  return {
    host,
    code,
    url,
    members,
    join,
    gameOf,
    joinMany: (count) => mapConcurrently([...Array(count).keys()], (n) => join(`Pupil ${n}`)),
    /** Starts a round, and gives the games of `players`. */
    async play(settings, players = members) {
      expect((await host.post(`${url}/rounds`, settings)).status).toBe(201);
      return mapConcurrently(players, gameOf);
    },
    /** Connects a player's socket, under the player's name as its connection id. */
    async listen(player, connectionId = player.name) {
      const ticket = new URL((await player.post(`${url}/socket`)).body.url).searchParams.get(
        "ticket",
      );
      return { ticket, ...(await socketEvent(api, "CONNECT", connectionId, ticket)) };
    },
  };
}

export function socketEvent(api, eventType, connectionId, ticket) {
  return socketHandler(api.context)({
    requestContext: { eventType, connectionId },
    queryStringParameters: ticket === undefined ? null : { ticket },
  });
}

export function scoresOf({ standings }) {
  return standings.map(({ rank, player, score }) => [rank, player.name, score]);
}
