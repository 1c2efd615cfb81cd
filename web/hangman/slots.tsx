import type { VNode } from "preact";
import { usableLanguage } from "../../lib/words/language-tags";
import { splitCharacters } from "../../lib/words/letters";
import { capital } from "../games/letters";
import { t } from "../text";
import { HIDDEN } from "./guesses";

/** Letters shrink until this many fit on a line, or a whole word does. */
const LETTERS_A_LINE = 11;

interface Props {
  userWord: string;
  /** Once it is known, it fills the blanks. */
  word?: string;
  language?: string;
}

/** The word so far. A phrase wraps between its words. */
export function Slots({ userWord, word, language = "en" }: Props): VNode {
  const answers = word?.split(" ").map(splitCharacters);
  const words = userWord.split(" ").map(splitCharacters);
  const longest = Math.max(...words.map(({ length }) => length));
  const perLine = Math.max(longest, Math.min(userWord.length, LETTERS_A_LINE));

  return (
    <div
      class="slots"
      role="img"
      aria-label={t("hangman.theWord", { word: word ?? spellOut(userWord) })}
      dir={directionOf(language, word ?? userWord)}
      lang={language}
      style={{ "--letters": perLine }}
    >
      {words.map((letters, wordIndex) => (
        <span key={wordIndex}>
          {letters.map((letter, index) => {
            const shown = letter === HIDDEN ? answers?.[wordIndex]?.[index] : letter;
            const state = letter !== HIDDEN ? "found" : shown ? "missed" : "blank";
            return (
              <span key={index} class={`slot ${state}`}>
                {shown && capital(shown, language)}
              </span>
            );
          })}
        </span>
      ))}
    </div>
  );
}

/** For a screen reader: "blank, e, blank". */
export function spellOut(userWord: string): string {
  const names: Record<string, string> = { [HIDDEN]: t("hangman.blank"), " ": t("hangman.space") };
  return splitCharacters(userWord)
    .map((character) => names[character] ?? character)
    .join(", ");
}

/** Blanks have no direction of their own, so the language's is used until a letter shows. */
function directionOf(language: string, word: string): "auto" | "rtl" {
  const { script } = new Intl.Locale(usableLanguage(language)).maximize();
  return !/\p{L}/u.test(word) && (script === "Arab" || script === "Hebr") ? "rtl" : "auto";
}
