import { baseLetter, isLetter, splitCharacters } from "../words/letters";

const MASK = "___";

/** From this length a word is given away by any longer one that holds it: "snow" by "snowman". */
const TELLING_LENGTH = 4;

/** Scripts that put no space between words, or none before a word's particles. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}]/u;

/** A list's clue with the word blanked out wherever it occurs, or none if nothing else is left. */
export function maskClue(clue: string, word: string, language: string): string | undefined {
  const fold = (character: string): string =>
    isLetter(character) ? baseLetter(character, language) : " ";
  const characters = splitCharacters(clue.normalize("NFC"));
  const folded = characters.map(fold);
  const wanted = splitCharacters(splitCharacters(word).map(fold).join("").trim());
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
  return hidden.size > 0 && !masked.some(isLetter) ? undefined : masked.join("");
}
