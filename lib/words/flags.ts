import { readBundledLines } from "./bundled-files";
import { bundledLanguageOf } from "./bundled-index";
import { once } from "./once";

type WordTest = (word: string) => boolean;

/** The words that some games leave out. A phrase is flagged if any of its words is. */
export interface Flags {
  /** Sexual or crude, and so not in a family-safe game. */
  isCrude: WordTest;
  /** Of death, violence, illness or drugs, or otherwise no word to set everyone as a daily. */
  isGrim: WordTest;
}

const NOT_LETTERS = /\P{L}+/u;

const listedByFile = new Map<string, ReadonlySet<string>>();

/** Nothing is flagged in a language that has no bundled words. */
export function flagsOf(tag: string): Flags {
  return { isCrude: listedIn(tag, "crude"), isGrim: listedIn(tag, "grim") };
}

function listedIn(tag: string, flag: string): WordTest {
  const listed = once((): ReadonlySet<string> => {
    const language = bundledLanguageOf(tag);
    if (language === undefined) return new Set();
    const file = `${language}.${flag}`;
    const words = listedByFile.get(file) ?? new Set(readBundledLines(file).filter(Boolean));
    listedByFile.set(file, words);
    return words;
  });
  const isListed: WordTest = (word) => listed().has(word);
  return (word) =>
    isListed(word) || (NOT_LETTERS.test(word) && word.split(NOT_LETTERS).some(isListed));
}
