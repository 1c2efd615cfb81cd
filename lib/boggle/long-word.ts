import { Problem } from "../core/problem";
import { type Random, shuffled } from "../core/random";
import { bundledLexicon, listFor } from "../words/bundled";
import { DEFAULT_LANGUAGE } from "../words/language-tags";
import type { Lexicon } from "../words/lexicon";
import { once } from "../words/once";
import { letterCount } from "./cells";
import { diceFor, MAX_DICE_SIZE, MIN_DICE_SIZE, spareDice } from "./dice";
import { cellsOf, spellableWords } from "./list-letters";
import type { BoardSettings } from "./schemas";
import { DEFAULTS } from "./settings";

/** The best of this many words is planted, so that it is well known and yet varies. */
const CHOICES = 4;

/** Meets `longWord` by choosing a word of the list to plant, as short as it may be. */
export function withLongWord(
  settings: BoardSettings,
  lexicon: Lexicon,
  random: Random,
): BoardSettings {
  const { longWord, minLength, familySafe, letters, size = DEFAULTS.size } = settings;
  if (longWord === undefined) return settings;
  const fewest = Math.max(longWord, minLength);
  // The generator refuses a size that has no dice.
  const hasDice = letters === "dice" && size >= MIN_DICE_SIZE && size <= MAX_DICE_SIZE;
  const dice = hasDice ? diceFor(size) : undefined;
  const canPlant = (word: string): boolean => {
    const cells = cellsOf(word, lexicon.language);
    if (cells.length > size * size || (familySafe && lexicon.isCrude(word))) return false;
    return !dice || spareDice(dice, cells) !== undefined;
  };
  const sources = sourcesFor(lexicon).map((list) => ({
    list,
    long: once(() => spellableWords(list).filter((word) => word.length >= fewest)),
  }));
  // With "Qu" in every cell a word could have twice as many letters as the board has cells.
  for (let length = fewest; length <= 2 * size * size; length++) {
    for (const { list, long } of sources) {
      const choices: string[] = [];
      const ofLength = long().filter((word) => letterCount(word) === length);
      for (const word of shuffled(ofLength, random)) {
        const isListed = list === lexicon || lexicon.dictionary().contains(word);
        if (isListed && canPlant(word) && choices.push(word) === CHOICES) break;
      }
      const [best] = choices.sort((a, b) => meritOf(b, list) - meritOf(a, list));
      if (best !== undefined) return { ...settings, size, include: [best] };
    }
  }
  throw new Problem(
    "unsatisfiable",
    `The word list has no word of ${fewest} or more letters that fits a ${size}×${size} board. ` +
      "Lower longWord, or use a larger size.",
    { field: "longWord" },
  );
}

/** Most of another language's `standard` list is rare forms, so its `common` words come first. */
function sourcesFor(lexicon: Lexicon): Lexicon[] {
  const { language, bundledId } = lexicon;
  if (language === DEFAULT_LANGUAGE || !bundledId || bundledId !== listFor(language, "standard")) {
    return [lexicon];
  }
  return [bundledLexicon(listFor(language, "common") as string) as Lexicon, lexicon];
}

function meritOf(word: string, list: Lexicon): number {
  return list.isGrim(word) ? -1 : list.familiarity(word) + Number(list.isBaseForm(word));
}
