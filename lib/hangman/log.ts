/** A game's log is stored, so its entries keep their form. */
export type Log = readonly string[];

/** A guessed letter is logged as itself, and a guessed word after `WORD`. */
export const WORD = "=";
export const CLUE_HINT = "?";
export const LETTER_HINT = "!";

/** What a log entry stands for. `text` is the letter or the word that was guessed. */
export interface Step {
  kind: "letter" | "word" | "clueHint" | "letterHint";
  text: string;
}

export function stepOf(entry: string): Step {
  if (entry === CLUE_HINT) return { kind: "clueHint", text: "" };
  if (entry === LETTER_HINT) return { kind: "letterHint", text: "" };
  if (entry.startsWith(WORD)) return { kind: "word", text: entry.slice(WORD.length) };
  return { kind: "letter", text: entry };
}
