import { join } from "node:path";
import { anyWordOf, readFilter, readFlags, type WordTest } from "./filters";
import { meaningOf } from "./meanings";
import { shortened } from "./senses";
import { readEntries } from "./source-files";
import { notesOf, type Vocabulary } from "./vocabulary";
import type { Sense } from "./wordnet";

const MAX_LENGTH = 140;
/** A wording shorter than this, such as "make", is helped by the next. */
const MIN_LENGTH = 20;

/** A definition for each of `words` that has a fit one. A form's names its base word. */
export function compileDefinitions(
  words: readonly string[],
  vocabulary: Vocabulary,
): Map<string, string> {
  const { sourceDirectory } = vocabulary;
  const { isCrude } = readFlags(sourceDirectory);
  const { isBarred: isObscene } = readFilter(sourceDirectory, "standard");
  const isUnfit = remembered((word) => isCrude(word) || isObscene(word));
  const written = new Map([
    ...vocabulary.grammar,
    ...vocabulary.clues,
    ...notesOf(readEntries(join(sourceDirectory, "recipe/definitions.txt"))),
  ]);
  const isFit = (text: string): boolean => !anyWordOf(text.toLowerCase(), isUnfit);

  const definitions = new Map<string, string>();
  for (const word of words.filter((word) => !isUnfit(word))) {
    const { reading, senses, written: own } = meaningOf(word, written, vocabulary);
    const text =
      own ??
      senses
        .filter(({ isOffensive, synonyms }) => !isOffensive && !synonyms.some(isObscene))
        .sort((a, b) => b.count - a.count)
        .map(wordingOf)
        .find((wording) => wording !== "" && isFit(wording));
    const lead = reading ? `${reading.name} of ${reading.lemma}: ` : "";
    if (text !== undefined && isFit(lead + text)) definitions.set(word, lead + text);
  }
  return definitions;
}

function wordingOf({ definitions: [first = "", second], partOfSpeech }: Sense): string {
  const text = shortened(
    first.length < MIN_LENGTH && second ? `${first}; ${second}` : first,
    MAX_LENGTH,
  );
  return partOfSpeech === "verb" && /^(?!to )./.test(text) ? `to ${text}` : text;
}

function remembered(test: WordTest): WordTest {
  const results = new Map<string, boolean>();
  return (word) => {
    const result = results.get(word) ?? test(word);
    results.set(word, result);
    return result;
  };
}
