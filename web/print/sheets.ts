// What goes on paper, picked from a list's entries.
import { normalizeWord } from "../../lib/words/letters";
import { maskClue } from "../../lib/words/mask-clue";
import { type BoggleGame, type Cell, signIn, type WordEntry, type WordList } from "../api";
import { plantSome, shuffled } from "../lists/planting";
import { boardWordOf, spellingOf } from "../lists/playable";
import { flagOf } from "../lists/reasons";
import { t } from "../text";

const MAX_CLUES = 100;
const MAX_BOARDS = 12;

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

/** An entry that is not on the sheet, and why. */
export interface LeftOut {
  word: string;
  reason: string;
}

export type Sheet = ({ boards: PlantedBoard[] } | { questions: Question[] }) & {
  leftOut: LeftOut[];
};

function leftOutFor(reason: string): (entry: WordEntry) => LeftOut {
  return (entry) => ({ word: spellingOf(entry), reason });
}

/** Questions in a random order, for the entries that have a clue. */
export function pickQuestions(entries: readonly WordEntry[], language: string): Sheet {
  const clued = shuffled(entries.filter(({ clue }) => clue));
  if (clued.length === 0) throw new Error(t("print.noClues"));
  return {
    questions: clued
      .slice(0, MAX_CLUES)
      .map((entry) => ({ answer: spellingOf(entry), clue: maskClue(entry, language) })),
    leftOut: [
      ...entries.filter(({ clue }) => !clue).map(leftOutFor(t("print.noClue"))),
      ...clued.slice(MAX_CLUES).map(leftOutFor(t("print.clueLimit", { count: MAX_CLUES }))),
    ],
  };
}

/** Shares the words evenly among as few boards as will hold them. */
export async function plantBoards(
  list: WordList,
  entries: readonly WordEntry[],
  wordsOnBoard: number,
): Promise<Sheet> {
  const { language } = list;
  const leftOut: LeftOut[] = [];
  const leave = (entry: WordEntry, reason: string): void =>
    void leftOut.push(leftOutFor(reason)(entry));
  const byWord = new Map<string, WordEntry>();
  for (const entry of shuffled(entries)) {
    // Without its capitals, as the finished game will name it.
    const word = normalizeWord(boardWordOf(entry, language) ?? "", language);
    if (!word) leave(entry, flagOf(entry, language) as string);
    else if (byWord.has(word)) leave(entry, t("print.sameLetters"));
    else if (byWord.size < MAX_BOARDS * wordsOnBoard) byWord.set(word, entry);
    else leave(entry, t("print.boardLimit", { count: MAX_BOARDS }));
  }
  const count = Math.max(1, Math.ceil(byWord.size / wordsOnBoard));
  const boards: PlantedBoard[] = [];
  for (let number = 0; number < count; number++) {
    const share = [...byWord].filter((_, place) => place % count === number);
    const game = await revealedGame(
      list,
      share.map(([word]) => word),
    );
    const words: PlantedBoard["words"] = [];
    for (const [word, entry] of share) {
      const answer = boardWordOf(entry, language) as string;
      const path = pathOf(word, game);
      if (path) words.push({ answer, clue: maskClue(entry, language), path });
      else leave(entry, t("print.didNotFit"));
    }
    boards.push({ rows: game.board, words });
  }
  return { boards, leftOut };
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
