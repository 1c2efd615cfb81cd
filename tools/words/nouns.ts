import { addTo } from "../../lib/core/collections";
import { capitalised } from "../../lib/words/letters";

/** Each part of a compound has at least this many letters, and one that vouches for it one more. */
const MIN_PART = 3;
/** A word that ends this many compounds is a noun. */
const MIN_COMPOUNDS = 3;
/** Names take this ending too, so it proves nothing. */
const POSSESSIVE = "s";

/**
 * The nouns among a language's capitalised words, each with its stem. Names and towns look the
 * same, but they are not declined and few compounds end with them.
 */
export function nounsAmong(
  words: ReadonlySet<string>,
  endings: readonly string[],
): Map<string, string> {
  const stems = new Map<string, string>();
  const keep = (word: string): void => {
    if (!stems.has(word)) stems.set(word, word);
  };
  const compoundsByHead = new Map<string, string[]>();
  for (const [word, beginnings] of withBeginnings(words)) {
    for (const ending of endings.filter((one) => word.endsWith(one))) {
      const stem = word.slice(0, -ending.length);
      if (!beginnings.includes(stem)) continue;
      keep(stem);
      stems.set(word, stem);
    }
    for (const { length: cut } of beginnings) {
      if (cut < MIN_PART || cut > word.length - MIN_PART) continue;
      const head = capitalised(word.slice(cut));
      if (words.has(head)) addTo(compoundsByHead, head, word);
    }
  }
  for (const [head, compounds] of compoundsByHead) {
    if (compounds.length < MIN_COMPOUNDS) continue;
    keep(head);
    if (head.length > MIN_PART) compounds.forEach(keep);
  }
  for (const word of words) {
    const stem = word.endsWith(POSSESSIVE) ? stems.get(word.slice(0, -1)) : undefined;
    if (stem !== undefined && (stems.get(word) ?? word) === word) stems.set(word, stem);
  }
  return stems;
}

/** Each word, and the others that it begins with. Sorting finds them quicker than looking up would. */
function* withBeginnings(words: Iterable<string>): Generator<[string, readonly string[]]> {
  let beginnings: string[] = [];
  for (const word of [...words].sort()) {
    beginnings = beginnings.filter((other) => word.startsWith(other));
    yield [word, beginnings];
    beginnings.push(word);
  }
}
