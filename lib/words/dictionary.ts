import { invalid, Problem } from "../core/problem";
import { BoardAlphabet } from "./board-alphabet";
import { readBundledFile } from "./bundled-files";
import { bundledLists } from "./bundled-index";
import {
  type CompiledWords,
  compileWords,
  irregularSpelling,
  parseDictionary,
} from "./dictionary-compiler";
import { DEFAULT_LANGUAGE, normalizeWord } from "./letters";
import { positionOf, wordsIn } from "./sorted";
import { rankOf } from "./word-graph";

/** A file's name, with nothing in it that could lead to another folder. */
const BUNDLED_ID = /^[a-z0-9_-]{1,64}$/;

const bundledById = new Map<string, Dictionary>();
const compiledByDictionary = new WeakMap<Dictionary, CompiledWords>();

/**
 * A compiled, read-only word list for the solvers, in any alphabet. Make one and keep it: compiling
 * costs far more than solving.
 *
 * @example
 * solveBoard(rows, Dictionary.bundled("standard"));
 * solveBoard(rows, Dictionary.from(["árbol", "niño"], { language: "es" }));
 */
export class Dictionary implements Iterable<string> {
  /** The language tag that decides casing, and which accented letters count as the same. */
  readonly language: string;
  readonly #alphabet: BoardAlphabet;
  #sorted: readonly string[] | undefined;

  private constructor(compiled: CompiledWords) {
    this.language = compiled.language;
    this.#alphabet = new BoardAlphabet(compiled.letters ?? [], compiled.language);
    compiledByDictionary.set(this, compiled);
  }

  /**
   * Compiles words, which are trimmed and case-folded; blanks and repeats are dropped. Entries that
   * cannot be on a board, such as phrases, are kept, and the Boggle solvers pass over them.
   *
   * @param options.language A tag such as `"tr"` or `"pt-BR"`; `"en"` by default.
   * @param options.spellOutLigatures Lets "ß" lie on a board as S, S and "œ" as O, E, as the bundled
   * lists and the server's games do. Off by default.
   */
  static from(
    words: Iterable<string>,
    options: { language?: string; spellOutLigatures?: boolean } = {},
  ): Dictionary {
    const { language = DEFAULT_LANGUAGE, spellOutLigatures = false } = options;
    checkLanguage(language);
    return new Dictionary(compileWords(checkWords(words), language, spellOutLigatures));
  }

  /**
   * A list that comes with the package: `"kids"`, `"common"`, `"familiar"`, `"standard"`,
   * `"full"`, or another language's such as `"es-standard"`. It was compiled by the build, and is
   * loaded once.
   *
   * @throws A `Problem` with code `not_found` if there is no such list.
   */
  static bundled(id: string): Dictionary {
    let dictionary = bundledById.get(id);
    if (dictionary === undefined) {
      dictionary = new Dictionary(parseDictionary(readDictionaryFile(id)));
      bundledById.set(id, dictionary);
    }
    return dictionary;
  }

  /** The number of words. */
  size(): number {
    return compiledWordsOf(this).size;
  }

  /** Whether the list has this word. Case and outer spaces are ignored; accents are not. */
  contains(word: string): boolean {
    const compiled = compiledWordsOf(this);
    const normal = normalizeWord(word, this.language);
    const key = this.#alphabet.exactKeyOf(normal);
    const rank = key === undefined ? undefined : rankOf(compiled.graph, key);
    if (rank !== undefined && irregularSpelling(compiled, rank) === undefined) return true;
    return positionOf(normal, compiled.irregular) >= 0;
  }

  /** Every word, in code unit order. */
  [Symbol.iterator](): Iterator<string> {
    const compiled = compiledWordsOf(this);
    this.#sorted ??= this.#alphabet
      .spellAll(compiled.graph)
      .filter((_, rank) => irregularSpelling(compiled, rank) === undefined)
      .concat(wordsIn(compiled.irregular))
      .sort();
    return this.#sorted.values();
  }
}

/** A dictionary's insides, for the solvers. Not part of the public library. */
export function compiledWordsOf(dictionary: Dictionary): CompiledWords {
  const compiled = compiledByDictionary.get(dictionary);
  if (compiled) return compiled;
  throw invalid(
    "dictionary",
    "Pass a WordList, or a Dictionary made by Dictionary.from or Dictionary.bundled.",
  );
}

function checkWords(words: Iterable<string>): string[] {
  if (typeof words === "object" && words !== null && Symbol.iterator in words) {
    const list = [...words];
    if (list.every((word) => typeof word === "string")) return list;
  }
  throw invalid("words", 'words must be a list of strings, such as ["cat", "dog"].');
}

function checkLanguage(language: string): void {
  if (language === DEFAULT_LANGUAGE) return;
  try {
    new Intl.Locale(language);
  } catch {
    throw invalid("language", 'language must be a language tag such as "en", "tr" or "pt-BR".');
  }
}

function readDictionaryFile(id: string): Uint8Array {
  try {
    if (BUNDLED_ID.test(id)) return readBundledFile(`${id}.dict`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  const ids = bundledLists().map((list) => list.id);
  throw new Problem(
    "not_found",
    `There is no bundled word list ${JSON.stringify(id)}. Use one of: ${ids.join(", ")}.`,
    { field: "wordList" },
  );
}
