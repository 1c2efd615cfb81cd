import { isArticle } from "./articles";
import { baseLetter, isLetter, splitCharacters } from "./letters";

const MASK = "___";

/** From this length a word is given away by any longer one that holds it: "snow" by "snowman". */
const TELLING_LENGTH = 4;

/** Scripts that put no space between words, or none before a word's particles. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}]/u;

/** Shorter parts of a phrase, such as "of", say little of it and are in most clues. */
const MIN_PART_LENGTH = 3;

/**
 * A list's clue with each of the word's names blanked out, and each part of one that is a phrase.
 * There is none if nothing else is left.
 */
export function maskClue(
  clue: string,
  names: readonly string[],
  language: string,
): string | undefined {
  const parts = names
    .flatMap((name) => name.split(" "))
    .filter((part) => part.length >= MIN_PART_LENGTH && !isArticle(part, language));
  const whole = clue.normalize("NFC");
  const masked = [...new Set([...names, ...parts])]
    .sort((a, b) => b.length - a.length)
    .reduce((text, word) => maskWord(text, word, language), whole);
  return masked === whole || splitCharacters(masked).some(isLetter) ? masked : undefined;
}

function maskWord(clue: string, word: string, language: string): string {
  const fold = (character: string): string =>
    isLetter(character) ? baseLetter(character, language) : " ";
  const characters = splitCharacters(clue);
  const folded = characters.map(fold);
  const wanted = splitCharacters(splitCharacters(word).map(fold).join("").trim());
  if (wanted.length === 0) return clue;
  const isSpaced = !UNSPACED.test(word);
  const continues = (place: number): boolean => isSpaced && (folded[place] ?? " ") !== " ";

  const hidden = new Set<number>();
  for (let start = 0; start + wanted.length <= folded.length; start++) {
    if (!wanted.every((character, offset) => folded[start + offset] === character)) continue;
    let from = start;
    let to = start + wanted.length;
    while (continues(from - 1)) from--;
    while (continues(to)) to++;
    const isWordOrPlural = from === start && to - from <= wanted.length + 1;
    if (wanted.length < TELLING_LENGTH && !isWordOrPlural) continue;
    for (let place = from; place < to; place++) hidden.add(place);
    start = to - 1;
  }

  const masked = characters.map((character, place) => {
    if (!hidden.has(place)) return character;
    return hidden.has(place - 1) ? "" : MASK;
  });
  return masked.join("");
}
