import type { CommonSettings } from "../game/settings";

export const DEFAULT_MAX_STRIKES = 6;
export const MOST_STRIKES = 26;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MODES = ["classic", "evil"] as const;
export type Mode = (typeof MODES)[number];

export interface HangmanSettings extends CommonSettings {
  category?: string;
  difficulty?: Difficulty;
  length?: number;
  mode?: Mode;
  maxStrikes?: number;
  word?: string;
  clue?: string;
  language?: string;
  /** Keeps short words out of the daily. It is not a setting of the API. */
  minLetters?: number;
}
