import { Problem } from "../core/problem";
import type { Curation } from "../game/curation";
import { isFamilySafe } from "../game/settings";
import type { Lexicon } from "../words/lexicon";
import { maskClue } from "../words/mask-clue";
import { positionOf } from "../words/sorted";
import { categoryLexicon } from "./draw";
import type { HangmanPuzzle } from "./puzzle";
import type { HangmanSettings } from "./schemas";
import { parseWord } from "./spelling";

export const curation: Curation<HangmanPuzzle, HangmanSettings> = {
  setting: "word",

  complete({ word: typed = "", clue: ownClue }, series, list) {
    const source = sourceOf(series, list);
    const { language } = source;
    const entry = source.entry(parseWord(typed, language));
    const { word, spelling } = entry;
    if (isFamilySafe(series, list) && source.isCrude(word)) {
      const detail = "That word is not family-safe, as this series is. Choose another.";
      throw new Problem("unsatisfiable", detail, { field: "word" });
    }
    return {
      word: holds(source, word) ? (spelling ?? word) : typed,
      clue: ownClue ?? maskClue(entry, language),
      language,
    };
  },

  unlisted(puzzle, series, { lexicon }) {
    const source = sourceOf(series, lexicon);
    const words = "word" in puzzle ? [puzzle.word] : puzzle.candidates;
    return words.filter((word) => !holds(source, word));
  },
};

function sourceOf({ category }: HangmanSettings, list: Lexicon): Lexicon {
  return category === undefined ? list : categoryLexicon(category, list);
}

function holds(lexicon: Lexicon, word: string): boolean {
  return positionOf(word, lexicon.words()) >= 0;
}
