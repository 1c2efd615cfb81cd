import { allOf, api, type WordEntry, WordgamesError, type WordList } from "../api";
import { t } from "../text";
import { boardWordOf } from "./playable";

/** A longer list is a dictionary: a board has plenty of its words without planting. */
export const MAX_LIST_TO_PLANT = 5000;
const WORDS_A_PAGE = 1000;

export function entriesOf({ id }: WordList, group: string | undefined): Promise<WordEntry[]> {
  return allOf(api().listWords(id, { group, limit: WORDS_A_PAGE }));
}

/** The words of a list, or of one group of it, as a board spells them. */
export async function plantableWords(list: WordList, group: string | undefined): Promise<string[]> {
  return (await entriesOf(list, group)).flatMap((entry) => boardWordOf(entry, list.language) ?? []);
}

export function shuffled<T>(items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** Starts a game with up to `count` of the words, and with fewer if the board cannot hold them. */
export async function plantSome<T>(
  words: string[],
  count: number,
  start: (include: string[]) => Promise<T>,
): Promise<T> {
  if (words.length === 0) throw new Error(t("picker.noBoard"));
  const inTurn = shuffled(words);
  for (let size = Math.min(count, words.length); ; size = Math.floor(size * 0.7)) {
    try {
      return await start(inTurn.slice(0, size));
    } catch (error) {
      const didNotFit = error instanceof WordgamesError && error.field === "include";
      if (!didNotFit || size <= 1) throw error;
    }
  }
}
