import { BoardAlphabet, chooseLetters } from "./board-alphabet";
import { DEFAULT_LANGUAGE, normalizeWord } from "./letters";
import { type WordSequence, wordsIn } from "./sorted";
import { hasLigature, withoutLigatures } from "./typing";
import type { Key, WordGraph } from "./word-graph";
import { buildGraph } from "./word-graph-builder";

/** A word list in the form that is searched and stored. Most words are in `graph` alone. */
export interface CompiledWords {
  language: string;
  size: number;
  /** The letters of the graph's keys; undefined for a script with too many for a board. */
  letters: string[] | undefined;
  /** One key for each way in which a word can lie on a board. */
  graph: WordGraph;
  keyCount: number;
  /** Whether some word lies on a board in two ways, with a ligature and without. */
  hasSecondKeys: boolean;
  /** Sorted: the words that have no key, that differ from theirs by accents, or that share one. */
  irregular: WordSequence;
  /**
   * By rank: 1 more than the index in `irregular` of the key's word, or minus the place in `shared`
   * of its several words. It is 0 or absent for a word that is just its key.
   */
  spellings: Int32Array;
  /** From place 1, for each key with several words: how many, then their indexes in `irregular`. */
  shared: Int32Array;
}

/** With `spellOutLigatures`, "fuß" has a second key, "fuss". */
export function compileWords(
  source: Iterable<string>,
  language: string,
  spellOutLigatures: boolean,
): CompiledWords {
  const words = Array.from(source, (word) => normalizeWord(word, language))
    .sort()
    .filter((word, index, sorted) => word !== "" && word !== sorted[index - 1]);
  const spelledOut = spellOutLigatures ? words.filter(hasLigature).map(withoutLigatures) : [];
  const letters = chooseLetters(words.concat(spelledOut), language);
  const alphabet = new BoardAlphabet(letters ?? [], language);

  // Pairs of a key and a word that lies on it.
  const pairKeys: Key[] = [];
  const pairWords: number[] = [];
  const pair = (key: Key | undefined, index: number): void => {
    if (key === undefined) return;
    pairKeys.push(key);
    pairWords.push(index);
  };
  const isRegular = new Uint8Array(words.length);
  words.forEach((word, index) => {
    const exact = alphabet.exactKeyOf(word);
    const hasSecondKey = spelledOut.length > 0 && hasLigature(word);
    if (exact !== undefined && !hasSecondKey) isRegular[index] = 1;
    pair(exact ?? alphabet.keyOf(word), index);
    if (hasSecondKey) pair(alphabet.keyOf(withoutLigatures(word)), index);
  });

  const order = orderOf(pairKeys);
  const wordAt = (place: number): number => pairWords[order[place] as number] as number;
  const keys: Key[] = [];
  /** By rank: where the key's pairs start in `order`. */
  const starts: number[] = [];
  order.forEach((at, place) => {
    if (pairKeys[at] === keys.at(-1)) {
      isRegular[wordAt(place)] = 0;
      isRegular[wordAt(place - 1)] = 0;
    } else {
      keys.push(pairKeys[at] as Key);
      starts.push(place);
    }
  });

  const irregular: string[] = [];
  const places = new Int32Array(words.length);
  words.forEach((word, index) => {
    if (!isRegular[index]) places[index] = irregular.push(word);
  });
  const shared = [0];
  const spellings = new Int32Array(irregular.length > 0 ? keys.length : 0).map((_, rank) => {
    const [start, end] = [starts[rank] as number, starts[rank + 1] ?? order.length];
    if (end - start === 1) return places[wordAt(start)] as number;
    const at = shared.push(end - start) - 1;
    for (let place = start; place < end; place++)
      shared.push((places[wordAt(place)] as number) - 1);
    return -at;
  });
  return {
    language,
    size: words.length,
    letters,
    graph: buildGraph(keys),
    keyCount: keys.length,
    hasSecondKeys: spelledOut.length > 0,
    irregular,
    spellings,
    shared: Int32Array.from(shared),
  };
}

/** The indexes of the keys, sorted by key; equal keys keep their order. */
function orderOf(keys: readonly Key[]): number[] {
  return keys
    .map((_, index) => index)
    .sort((a, b) => {
      if (keys[a] === keys[b]) return 0;
      return (keys[a] as Key) < (keys[b] as Key) ? -1 : 1;
    });
}

/** The list's own spellings of the key with this rank, sorted. None if that is just its letters. */
export function spellingsAt(
  { spellings, shared, irregular }: CompiledWords,
  rank: number,
): string[] {
  const place = spellings[rank] ?? 0;
  if (place >= 0) return place === 0 ? [] : [irregular.at(place - 1) as string];
  const indexes = shared.subarray(1 - place, 1 - place + (shared[-place] as number));
  return Array.from(indexes, (index) => irregular.at(index) as string);
}

/** The first of `spellingsAt`. */
export function irregularSpelling(words: CompiledWords, rank: number): string | undefined {
  return rank < words.spellings.length && words.spellings[rank] !== 0
    ? spellingsAt(words, rank)[0]
    : undefined;
}

/**
 * A `.dict` file is this number, then four arrays of integers, each led by its length: `graph`,
 * `spellings`, `shared`, and where each irregular word ends. Those words follow, then the rest as JSON.
 */
const FORMAT = 0x57470003;
const INTEGER_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** The contents of a list's `.dict` file, which `Dictionary.bundled` loads. */
export function compileDictionary(
  words: readonly string[],
  language: string = DEFAULT_LANGUAGE,
): Uint8Array {
  const { graph, spellings, shared, irregular, ...rest } = compileWords(words, language, true);
  const texts = wordsIn(irregular);
  let end = 0;
  const ends = Int32Array.from(texts, (word) => (end += Buffer.byteLength(word)));
  const arrays = [graph, spellings, shared, ends].flatMap((array) => [
    Int32Array.of(array.length),
    array,
  ]);
  return Buffer.concat([
    ...[Int32Array.of(FORMAT), ...arrays].map(({ buffer }) => new Uint8Array(buffer)),
    Buffer.from(texts.join("") + JSON.stringify(rest)),
  ]);
}

/** Reads what `compileDictionary` wrote. All that is large is used where it lies. */
export function parseDictionary(file: Uint8Array): CompiledWords {
  const bytes = file.byteOffset % INTEGER_BYTES === 0 ? file : new Uint8Array(file);
  const integers = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  if (integers[0] !== FORMAT) {
    throw new Error('A bundled dictionary is not in this version\'s format. Run "npm run build".');
  }
  let next = 1;
  const nextArray = (): Int32Array => {
    const start = next + 1;
    next = start + (integers[next] as number);
    return integers.subarray(start, next);
  };
  const [graph, spellings, shared, ends] = [nextArray(), nextArray(), nextArray(), nextArray()];
  const text = bytes.subarray(next * INTEGER_BYTES);
  const decoder = new TextDecoder();
  const irregular: WordSequence = {
    length: ends.length,
    at: (index) => decoder.decode(text.subarray(ends[index - 1] ?? 0, ends[index])),
  };
  const rest = JSON.parse(decoder.decode(text.subarray(ends.at(-1) ?? 0)));
  return { ...rest, graph, spellings, shared, irregular };
}
