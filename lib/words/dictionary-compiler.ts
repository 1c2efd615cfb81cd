import { BoardAlphabet, chooseLetters } from "./board-alphabet";
import { DEFAULT_LANGUAGE, normalizeWord } from "./letters";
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
  /** Sorted: the words that have no key, that differ from theirs by accents, or that share one. */
  irregular: string[];
  /** By rank: 1 more than the index in `irregular` of the key's first word, else 0 or absent. */
  spellings: Int32Array;
}

export function compileWords(source: Iterable<string>, language: string): CompiledWords {
  const words = Array.from(source, (word) => normalizeWord(word, language))
    .sort()
    .filter((word, index, sorted) => word !== "" && word !== sorted[index - 1]);
  const letters = chooseLetters(words, language);
  const alphabet = new BoardAlphabet(letters ?? [], language);

  const isRegular = new Uint8Array(words.length);
  const keyOfWord = words.map((word, index) => {
    const exact = alphabet.exactKeyOf(word);
    if (exact !== undefined) isRegular[index] = 1;
    return exact ?? alphabet.keyOf(word);
  });

  const keys: Key[] = [];
  const firstWords: number[] = [];
  for (const index of orderByKey(keyOfWord)) {
    const key = keyOfWord[index] as Key;
    if (key === keys.at(-1)) {
      isRegular[index] = 0;
      isRegular[firstWords.at(-1) as number] = 0;
    } else {
      keys.push(key);
      firstWords.push(index);
    }
  }

  const irregular: string[] = [];
  const places = new Int32Array(words.length);
  words.forEach((word, index) => {
    if (!isRegular[index]) places[index] = irregular.push(word);
  });
  const spellings = new Int32Array(firstWords.map((index) => places[index] as number));
  return {
    language,
    size: words.length,
    letters,
    graph: buildGraph(keys),
    keyCount: keys.length,
    irregular,
    spellings: spellings.some(Boolean) ? spellings : new Int32Array(),
  };
}

/** The indexes of the keys that exist, sorted by key; equal keys keep their order. */
function orderByKey(keys: readonly (Key | undefined)[]): number[] {
  const indexes: number[] = [];
  keys.forEach((key, index) => {
    if (key !== undefined) indexes.push(index);
  });
  return indexes.sort((a, b) => {
    if (keys[a] === keys[b]) return 0;
    return (keys[a] as Key) < (keys[b] as Key) ? -1 : 1;
  });
}

/** The list's own spelling of the key with this rank, unless that is just its base letters. */
export function irregularSpelling(words: CompiledWords, rank: number): string | undefined {
  const place = rank < words.spellings.length ? (words.spellings[rank] as number) : 0;
  return place === 0 ? undefined : words.irregular[place - 1];
}

/** A `.dict` file is this number, two lengths, `graph` and `spellings`, then the rest as JSON. */
const FORMAT = 0x57470002;
const HEADER_LENGTH = 3;
const INTEGER_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** The contents of the `.dict` file for an English list, which `Dictionary.bundled` loads. */
export function compileDictionary(words: readonly string[]): Uint8Array {
  const { graph, spellings, ...rest } = compileWords(words, DEFAULT_LANGUAGE);
  const header = Int32Array.of(FORMAT, graph.length, spellings.length);
  return Buffer.concat([
    ...[header, graph, spellings].map(({ buffer }) => new Uint8Array(buffer)),
    Buffer.from(JSON.stringify(rest)),
  ]);
}

/** Reads what `compileDictionary` wrote. The graph is used where it lies. */
export function parseDictionary(file: Uint8Array): CompiledWords {
  const bytes = file.byteOffset % INTEGER_BYTES === 0 ? file : new Uint8Array(file);
  const integers = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  const [format, graphLength = 0, spellingCount = 0] = integers;
  if (format !== FORMAT) {
    throw new Error('A bundled dictionary is not in this version\'s format. Run "npm run build".');
  }
  const graphEnd = HEADER_LENGTH + graphLength;
  const spellingsEnd = graphEnd + spellingCount;
  return {
    ...JSON.parse(new TextDecoder().decode(bytes.subarray(spellingsEnd * INTEGER_BYTES))),
    graph: integers.subarray(HEADER_LENGTH, graphEnd),
    spellings: integers.subarray(graphEnd, spellingsEnd),
  };
}
