import * as v from "valibot";
import { optional, type Schema, wholeNumber, wordListId } from "../core/schemas";

const MAX_SECONDS = 86_400;

/** The settings that every game has. They are applied above the games, not by their rules. */
export interface CommonSettings {
  wordList?: string;
  seconds?: number | null;
  hints?: boolean;
}

/** A game's settings and its solver both take it. */
export function wordListField(defaults: {
  wordList: string;
}): v.OptionalSchema<Schema<string>, undefined> {
  return optional(`A word list's id. Default: \`${defaults.wordList}\`.`, wordListId);
}

export function commonSettingsFields(defaults: {
  wordList: string;
  seconds: number | null;
}): v.ObjectEntries {
  return {
    wordList: wordListField(defaults),
    seconds: optional(
      `The time limit; null is untimed. Default: ${defaults.seconds}.`,
      v.nullable(wholeNumber(1, MAX_SECONDS)),
    ),
    hints: optional("Whether hints are allowed. Default: true.", v.boolean()),
  };
}
