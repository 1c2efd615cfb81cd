import type { GameType } from "../api";
import { type Store, stored } from "../state/store";

/** Version 1.0 kept one choice for every game. It stands until a game has its own. */
const earlierChoice = stored("words", "");

/** The "Words" choice of a game's setup form: the id of a list or a category. */
export function wordSourceOf(gameType: GameType): Store<string> {
  return stored(`words:${gameType}`, earlierChoice.get());
}
