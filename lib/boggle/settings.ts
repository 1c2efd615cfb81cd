import type { CommonSettings } from "../game/settings";
import { BoggleBoard } from "./board";
import type { Rows } from "./cells";
import { DEFAULT_MIN_LENGTH } from "./solver";

export const LETTER_SOURCES = ["weighted", "uniform", "dice"] as const;
export type Letters = (typeof LETTER_SOURCES)[number];

export const MAX_INCLUDED = 100;

export const DEFAULTS = {
  size: BoggleBoard.DEFAULT_SIZE,
  letters: "weighted",
  minLength: DEFAULT_MIN_LENGTH,
  wordList: "standard",
  seconds: 180,
} as const;

export interface BoggleSettings extends CommonSettings {
  size?: number;
  letters?: Letters;
  wordCount?: { min?: number; max?: number };
  include?: readonly string[];
  board?: string | Rows;
  minLength?: number;
}

export interface SolveInput {
  board: string | Rows;
  wordList?: string;
  minLength?: number;
}
