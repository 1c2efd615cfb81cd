// A word's capitals in short, as bundled lists and stored Boggle puzzles keep them.
import { capitalised } from "./letters";

/** Part of the stored format. */
const FIRST_LETTER = "^";

/** Empty if the word has no capitals. */
export function markOfCapitals(word: string, spelling: string = word): string {
  if (spelling === word) return "";
  return spelling === capitalised(word) ? FIRST_LETTER : spelling;
}

/** The spelling that a mark stands for, if the word has capitals. */
export function spellingByMark(word: string, mark: string | undefined): string | undefined {
  return mark === FIRST_LETTER ? capitalised(word) : mark || undefined;
}
