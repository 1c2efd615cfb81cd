import type { Curation } from "../game/curation";
import { isFamilySafe } from "../game/settings";
import type { BogglePuzzle } from "./puzzle";
import type { BoggleSettings } from "./schemas";

export const curation: Curation<BogglePuzzle, BoggleSettings> = {
  setting: "board",

  // A board that is given would otherwise keep its crude words.
  complete: ({ board }, series, list) => ({ board, familySafe: isFamilySafe(series, list) }),

  unlisted: ({ words, bonus = [] }, _, { lexicon, lists }) => [
    ...words.filter((word) => !lexicon.dictionary().contains(word)),
    ...bonus.filter((word) => lists.bonusList?.dictionary().contains(word) === false),
  ],
};
