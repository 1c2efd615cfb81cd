import { readBundledLines } from "./bundled-files";
import { DEFAULT_LANGUAGE } from "./letters";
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
const NONE: Flags = { isCrude: () => false, isGrim: () => false };
const ENGLISH: Flags = {
  isCrude: listedIn(`${DEFAULT_LANGUAGE}.crude`),
  isGrim: listedIn(`${DEFAULT_LANGUAGE}.grim`),
};

/** Nothing is flagged in a language that has no bundled words. */
export function flagsOf(language: string): Flags {
  return language.toLowerCase().split("-")[0] === DEFAULT_LANGUAGE ? ENGLISH : NONE;
}

function listedIn(file: string): WordTest {
  const listed = once(() => new Set(readBundledLines(file)));
  const isListed: WordTest = (word) => listed().has(word);
  return (word) =>
    isListed(word) || (NOT_LETTERS.test(word) && word.split(NOT_LETTERS).some(isListed));
}
