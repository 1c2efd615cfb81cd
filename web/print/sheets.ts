// What goes on paper, picked from a list's entries.
import { withoutArticle } from "../../lib/words/articles";
import { maskClue } from "../../lib/words/mask-clue";
import { type BoggleGame, type Cell, signIn, type WordEntry, type WordList } from "../api";
import { plantSome, shuffled } from "../lists/planting";
import { boardWordOf, spellingOf } from "../lists/playable";
import { t } from "../text";

export const MAX_CLUES = 100;
export const MAX_BOARDS = 12;

export interface Question {
  /** As the list writes it. */
  answer: string;
  /** With the answer blanked out. */
  clue: string | undefined;
}

export interface PlantedBoard {
  rows: string[][];
  words: (Question & { path: Cell[] })[];
}

/** Questions in a random order, for the entries that have a clue. */
export function pickQuestions(entries: WordEntry[], language: string): Question[] {
  const questions: Question[] = [];
  for (const entry of shuffled(entries)) {
    const clue = maskedClue(entry, language);
    if (clue && questions.push({ answer: spellingOf(entry), clue }) === MAX_CLUES) break;
  }
  if (questions.length === 0) {
    throw new Error(t("print.noClues"));
  }
  return questions;
}

/** Shares the words evenly among as few boards as will hold them. */
export async function plantBoards(
  list: WordList,
  entries: WordEntry[],
  wordsOnBoard: number,
): Promise<PlantedBoard[]> {
  const byWord = new Map<string, WordEntry>();
  for (const entry of entries) {
    // Without its capitals, as the finished game will name it.
    const word = boardWordOf({ ...entry, spelling: undefined }, list.language);
    if (word) byWord.set(word, entry);
  }
  const words = shuffled([...byWord.keys()]).slice(0, MAX_BOARDS * wordsOnBoard);
  const count = Math.max(1, Math.ceil(words.length / wordsOnBoard));
  const boards: PlantedBoard[] = [];
  for (let number = 0; number < count; number++) {
    const share = words.filter((_, place) => place % count === number);
    const game = await revealedGame(list, share);
    const found = share.flatMap((word) => {
      const entry = byWord.get(word) as WordEntry;
      const answer = boardWordOf(entry, list.language) as string;
      const path = pathOf(word, game);
      return path ? [{ answer, clue: maskedClue(entry, list.language), path }] : [];
    });
    boards.push({ rows: game.board, words: found });
  }
  return boards;
}

/** The server plants words only for a game, and shows their paths once that is over. */
async function revealedGame({ id }: WordList, words: string[]): Promise<BoggleGame> {
  const client = await signIn();
  const game = await plantSome(words, words.length, (include) =>
    client.createBoggleGame({ include, wordList: id }),
  );
  return client.finishBoggleGame(game.id);
}

/** Of words that differ by accents or capitals alone, a board names just one. */
function pathOf(word: string, { missed = [] }: BoggleGame): Cell[] | undefined {
  const isAlike = (other: string): boolean =>
    word.localeCompare(other, "en", { sensitivity: "base" }) === 0;
  const same = missed.find((other) => other.word === word);
  return (same ?? missed.find((other) => isAlike(other.word)))?.path;
}

function maskedClue(
  { word, also = [], clue = "" }: WordEntry,
  language: string,
): string | undefined {
  const names = [word, ...also].map((name) => withoutArticle(name, language));
  return maskClue(clue, names, language) || undefined;
}
