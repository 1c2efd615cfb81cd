import { startHangman } from "./games";
import { openRoom } from "./rooms";

export const DECK_WORDS = ["ant", "bee", "cat", "dog", "eel"];

export async function listOf(owner, words = DECK_WORDS) {
  return (await owner.post("/v1/word-lists", { words })).body.id;
}

export async function wordOf(game) {
  return (await game.finish()).body.word;
}

export async function times(count, draw) {
  const words = [];
  while (words.length < count) words.push(await draw());
  return words;
}

export const draws = (player, settings, count) =>
  times(count, async () => wordOf(await startHangman(player, settings)));

export const storedDecks = async (api) =>
  (await api.database.items()).filter(({ sk }) => sk.S.startsWith("deck#"));

export async function openClass(api) {
  const room = await openRoom(api, ["Ada"]);
  const plan = { gameType: "hangman", wordList: await listOf(room.host), countdown: 0 };
  const start = (options) => room.host.post(`${room.url}/rounds`, plan, options);
  async function play(options) {
    const { number } = (await start(options)).body;
    return (await room.host.post(`${room.url}/rounds/${number}/finish`)).body.word;
  }
  return { ...room, wordList: plan.wordList, start, play };
}
