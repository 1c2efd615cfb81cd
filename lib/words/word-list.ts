import { Dictionary } from "./dictionary";
import { normalizeWord } from "./letters";
import { readTextFile } from "./text-file";

const LINE_BREAK = /\r\n|[\r\n]/;

/** What each list was compiled to, until it changes. */
const dictionaries = new WeakMap<WordList, Dictionary>();

/**
 * A set of words that can be changed. Words are trimmed and put in lower case on the way in and on
 * look-up, so `" Cat "` and `"cat"` are one word. Iterating gives them in the order they were added.
 *
 * @example
 * const pets = new WordList(["Cat", "dog"]);
 * pets.subtractWordList(new WordList(["DOG"]));
 * [...pets]; // ["cat"]
 */
export class WordList implements Iterable<string> {
  private readonly words = new Set<string>();

  /** Makes a list of these words, or an empty one. */
  constructor(words: Iterable<string> = []) {
    // A string is iterable too, and would quietly become a list of its letters.
    if (typeof words === "string") {
      throw new TypeError(
        "Give WordList an array of words, or read a file with WordList.fromFile.",
      );
    }
    for (const word of words) this.add(word);
  }

  /**
   * Reads a text file of one word a line, synchronously. It may be UTF-8, UTF-16 or Windows-1252,
   * with any line endings. Blank lines are skipped.
   *
   * @throws If the file is missing, cannot be read or is not text.
   */
  static fromFile(path: string): WordList {
    return new WordList(readTextFile(path).split(LINE_BREAK));
  }

  /** Adds a word. One that is blank, or already there, changes nothing. */
  add(word: string): void {
    const stored = storedForm(word);
    if (stored !== "") this.words.add(stored);
    dictionaries.delete(this);
  }

  /** Whether the list has this word, whatever its capitals and outer spaces. */
  contains(word: string): boolean {
    return this.words.has(storedForm(word));
  }

  /** The number of distinct words. */
  size(): number {
    return this.words.size;
  }

  /** Adds every word of `other` to this list. `other` is left as it is. */
  addWordList(other: WordList): void {
    for (const word of other) this.add(word);
  }

  /** Removes every word of `other` from this list. `other` is left as it is. */
  subtractWordList(other: WordList): void {
    dictionaries.delete(this);
    for (const word of other) this.words.delete(storedForm(word));
  }

  /** The words, in the order they were added. */
  [Symbol.iterator](): IterableIterator<string> {
    return this.words.values();
  }
}

/** The solvers' words in the form that they search. A `WordList` counts as English. */
export function dictionaryOf(words: Dictionary | WordList): Dictionary {
  if (!(words instanceof WordList)) return words;
  const dictionary = dictionaries.get(words) ?? Dictionary.from(words);
  dictionaries.set(words, dictionary);
  return dictionary;
}

function storedForm(word: string): string {
  if (typeof word !== "string") throw new TypeError(`A word must be a string, not ${typeof word}.`);
  return normalizeWord(word);
}
