import { idShownToOthers } from "../../lib/services/matches/rules";
import { gameKey } from "../../lib/store/records/games";
import { roomKey } from "../../lib/store/records/rooms";
import { gameAt } from "./games";

export const HANGMAN = { gameType: "hangman" };

/** A new player, with what they do in a match as methods. These are for the last room they got. */
export async function contender(api, name) {
  const player = await api.player(name);
  const self = {
    ...player,
    url: "",
    async ask(wish = HANGMAN, key = undefined) {
      const { status, body } = await player.post("/v1/matches", wish, { key });
      if (status !== 201) return status;
      self.url = `/v1/rooms/${body.code}`;
      return body.code;
    },
    room: async () => (await player.get(self.url)).body,
    leave: () => player.delete(`${self.url}/members/${player.id}`),
    stats: async () => (await player.get("/v1/players/me")).body.stats.matches,
    /** The others in the room, by their real ids, with "computer" for a computer player. */
    async opponents(room = undefined) {
      const { code, members } = room ?? (await self.room());
      const stored = await api.context.table.get(roomKey(code));
      const behind = (alias) =>
        stored.match.playerIds.find((id) => idShownToOthers(stored.id, id) === alias);
      return members
        .filter(({ id }) => id !== player.id)
        .map(({ id, bot }) => (bot ? "computer" : behind(id)));
    },
    /** Their game of Hangman, with its word. */
    async game() {
      const { gameId } = (await self.room()).round;
      const { word } = (await api.context.table.get(gameKey(gameId))).content;
      return { word, ...gameAt(player, "hangman", gameId) };
    },
  };
  return self;
}

export const contenders = (api, count) =>
  Promise.all(Array.from({ length: count }, () => contender(api)));

/** Two players whose round has just begun. */
export async function playingPair(api) {
  const pair = [await contender(api, "Ann"), await contender(api, "Ben")];
  for (const player of pair) await player.ask();
  for (const player of pair) await player.room();
  api.advance(3000);
  return pair;
}
