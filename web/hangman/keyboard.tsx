import type { VNode } from "preact";
import { isLetter, splitCharacters } from "../../lib/words/letters";
import { keysIn } from "../../lib/words/scripts";
import type { HangmanGame } from "../api";
import { useKeys } from "../games/entry";
import { capital } from "../games/letters";
import { pageLanguage, t } from "../text";

interface Props {
  game: HangmanGame;
  /** Guessed, and not yet judged. */
  waiting: string[];
  onGuess(letter: string): void;
}

/** The keys of the word's language. The real keyboard works too. */
export function Keyboard({ game, waiting, onGuess }: Props): VNode {
  const { alphabet, guesses, language, userWord } = game;
  const keyOf = keysIn(language);
  const shown = splitCharacters(userWord);

  useKeys(({ key, repeat }) => isLetter(key) && !repeat && onGuess(key));

  function stateOf(letter: string): "right" | "wrong" | "waiting" | undefined {
    const matches = (other: string): boolean => keyOf(other) === keyOf(letter);
    if (guesses.includes(letter)) return shown.some(matches) ? "right" : "wrong";
    return waiting.some(matches) ? "waiting" : undefined;
  }

  return (
    <fieldset class="keyboard" aria-label={t("hangman.letters")} lang={language} dir="auto">
      {[...new Set([...alphabet, ...guesses])].map((letter) => {
        const state = stateOf(letter);
        return (
          // A disabled button would drop the focus of someone who is using the keyboard.
          <button
            key={letter}
            type="button"
            class={state}
            aria-disabled={state !== undefined}
            onClick={() => state || onGuess(letter)}
          >
            {capital(letter, language)}
            {state && (
              <span class="unseen" lang={pageLanguage()}>
                , {t(`hangman.key.${state}`)}
              </span>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
