import * as v from "valibot";
import { type Fields, type Optional, optional, wholeNumber, wordListId } from "../core/schemas";

const MAX_SECONDS = 86_400;

export interface Defaults {
  wordList: string;
  seconds: number | null;
}

/** The settings that every game has. They are applied above the games, not by their rules. */
export type CommonSettings = Fields<ReturnType<typeof commonSettingsFields>>;

/** A game's settings and its solver both take it. */
export function wordListField({ wordList }: Defaults): Optional<string> {
  return optional(`A word list's id. Default: \`${wordList}\`.`, wordListId);
}

export function commonSettingsFields(defaults: Defaults): {
  wordList: Optional<string>;
  seconds: Optional<number | null>;
  hints: Optional<boolean>;
} {
  return {
    wordList: wordListField(defaults),
    seconds: optional(
      `The time limit; null is untimed. Default: ${defaults.seconds}.`,
      v.nullable(wholeNumber(1, MAX_SECONDS)),
    ),
    hints: optional("Whether hints are allowed. Default: true.", v.boolean()),
  };
}
