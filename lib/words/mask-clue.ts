import { allArticles, isArticle, withoutArticle } from "./articles";
import { isLetter, normalizeWord, splitCharacters } from "./letters";
import type { WordEntry } from "./senses";
import { waysToType, withoutLigatures } from "./typing";

const MASK = "___";

/** From this length a word is given away by any longer one that holds it: "snow" by "snowman". */
const TELLING_LENGTH = 4;

/** Scripts that put no space between words, or none before a word's particles. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}]/u;

/** Shorter parts of a phrase, such as "of", say little of it and are in most clues. */
const MIN_PART_LENGTH = 3;

/**
 * An entry's clue with each of its spellings blanked out, and each part of one that is a phrase.
 * A clue of which nothing would be left is a translation, as "January" is of "Januar", and stays.
 */
export function maskClue(
  { word, also = [], clue }: WordEntry,
  language: string,
): string | undefined {
  if (!clue) return undefined;
  const names = [word, ...also].flatMap((name) => [name, withoutArticle(name, language)]);
  const parts = names
    .flatMap((name) => name.split(" "))
    .filter((part) => part.length >= MIN_PART_LENGTH && !isArticle(part, language));
  const masked = [...new Set([...names, ...parts])]
    .sort((a, b) => b.length - a.length)
    .reduce((text, name) => maskName(text, name, language), clue.normalize("NFC"));
  const [first, ...rest] = masked.match(/[\p{L}\p{M}]+'?/gu) ?? [];
  return first && (rest.length > 0 || !allArticles().includes(first)) ? masked : clue;
}

/** Finds the name however it is typed, and however it is split: "Strasse", "zebra fish". */
function maskName(clue: string, name: string, language: string): string {
  const characters = splitCharacters(clue);
  const waysOf = (character: string): string[] =>
    isLetter(character)
      ? waysToType(normalizeWord(character, language), language).map(withoutLigatures)
      : [];
  const ways = characters.map(waysOf);
  const wanted = splitCharacters(name).map(waysOf);
  const length = wanted.filter((letter) => letter.length > 0).length;
  const isSpaced = !UNSPACED.test(name);
  const continues = (place: number): boolean => isSpaced && Boolean(ways[place]?.length);

  const hidden = new Set<number>();
  for (const typing of length > 0 ? [0, 1] : []) {
    const lettersOf = (letter: string[]): string => letter[typing] ?? "";
    const target = wanted.map(lettersOf).join("");
    const letters = ways.map(lettersOf);
    for (let start = 0; start < letters.length; start++) {
      const end = letters[start] ? endOf(target, letters, start) : undefined;
      if (end === undefined) continue;
      let [from, to] = [start, end];
      while (continues(from - 1)) from--;
      while (continues(to)) to++;
      const ending = letters.slice(end, to).join("");
      const isTelling = letters.slice(start, end).includes("")
        ? from === start && /^(e?s)?$/.test(ending)
        : length >= TELLING_LENGTH || (from === start && to - end <= 1);
      if (isTelling) for (let place = from; place < to; place++) hidden.add(place);
    }
  }

  const masked = characters.map((character, place) => {
    if (!hidden.has(place)) return character;
    return hidden.has(place - 1) ? "" : MASK;
  });
  return masked.join("");
}

/** Where the letters from `start` have spelt the target, if they do. */
function endOf(target: string, letters: readonly string[], start: number): number | undefined {
  let spelt = 0;
  for (let place = start; place < letters.length; place++) {
    const letter = letters[place] as string;
    if (!target.startsWith(letter, spelt)) break;
    spelt += letter.length;
    if (spelt === target.length) return place + 1;
  }
  return undefined;
}
