import { readFilter, readFlags, type WordTest } from "../filters";
import { readRecipeEntries } from "../folder";
import { type Meaning, meaningsOf } from "./meanings";
import { shortened } from "./senses";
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
  const { folder } = vocabulary;
  const { isCrude } = readFlags(folder);
  const isObscene = remembered(readFilter(folder, "standard").isBarred);
  const isUnfit = remembered((word) => isCrude(word) || isObscene(word));
  const written = new Map([
    ...vocabulary.grammar,
    ...vocabulary.clues,
    ...notesOf(readRecipeEntries(folder, "definitions")),
  ]);
  const isFit = (text: string): boolean =>
    !text
      .toLowerCase()
      .split(/[^a-z]+/)
      .some(isUnfit);

  const textsOf = ({ reading, senses, written: own }: Meaning): string[] => {
    const lead = reading ? `${reading.name} of ${reading.lemma}: ` : "";
    if (own !== undefined) return [lead + own];
    return senses
      .filter(({ isOffensive, synonyms }) => !isOffensive && !synonyms.some(isObscene))
      .sort((a, b) => b.count - a.count)
      .map(wordingOf)
      .filter(Boolean)
      .map((wording) => lead + wording);
  };

  const definitions = new Map<string, string>();
  for (const word of words) {
    const texts = meaningsOf(word, written, vocabulary).flatMap(textsOf);
    const text = texts.length > 0 && !isUnfit(word) ? texts.find(isFit) : undefined;
    if (text !== undefined) definitions.set(word, text);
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
