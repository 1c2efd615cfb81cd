import { allOf, api, WordgamesError, type WordList } from "../api";

/** A longer list is a dictionary: a board has plenty of its words without planting. */
export const MAX_LIST_TO_PLANT = 5000;
const WORDS_A_PAGE = 1000;

/** Two letters or more and nothing else, with a "u" after each "q" because they share a tile. */
function fitsOnBoard(word: string): boolean {
  return /^(\p{L}\p{M}*){2,}$/u.test(word) && !/ʼ|q(?!u)/.test(word);
}

/** What may be an article, as in "der Igel" or "l'école". The server knows, and leaves one off. */
const OPENING = /^['’]?\p{L}{1,4}[ '’]/u;

/** The words of a list that a board may be able to spell. */
export async function plantableWords({ id }: WordList): Promise<string[]> {
  const entries = await allOf(api().listWords(id, { limit: WORDS_A_PAGE }));
  return entries.map(({ word }) => word).filter((word) => fitsOnBoard(word.replace(OPENING, "")));
}

/** Starts a game with up to `count` of the words, and with fewer if the board cannot hold them. */
export async function plantSome(
  words: string[],
  count: number,
  start: (include: string[]) => Promise<unknown>,
): Promise<unknown> {
  if (words.length === 0) throw new Error("No board can spell these words. Try Hangman.");
  const shuffled = words
    .map((word) => ({ word, place: Math.random() }))
    .sort((a, b) => a.place - b.place);
  for (let size = Math.min(count, words.length); ; size = Math.floor(size * 0.7)) {
    try {
      return await start(shuffled.slice(0, size).map(({ word }) => word));
    } catch (error) {
      if (!(error instanceof WordgamesError && error.field === "include")) throw error;
      const isRefusedPhrase = (word: string): boolean =>
        !fitsOnBoard(word) && error.detail.includes(JSON.stringify(word));
      const others = words.filter((word) => !isRefusedPhrase(word));
      if (others.length < words.length) return plantSome(others, count, start);
      if (size <= 1) throw error;
    }
  }
}
