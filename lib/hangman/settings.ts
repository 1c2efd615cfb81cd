import type { Fields } from "../core/schemas";
import type { settingsFields } from "./schemas";

export const DEFAULT_MAX_STRIKES = 6;
export const MOST_STRIKES = 26;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MODES = ["classic", "evil"] as const;
export type Mode = (typeof MODES)[number];

/** Two settings are the daily's alone, and not part of the API. */
export type HangmanSettings = Fields<typeof settingsFields> & {
  minLetters?: number;
  nothingGrim?: boolean;
};
