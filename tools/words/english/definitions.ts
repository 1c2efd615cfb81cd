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
  const isObscene = readFilter(folder, "standard").isBarred;
  const isUnfit: WordTest = (word) => isCrude(word) || isObscene(word);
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
  const isFitSense = (sense: Sense): boolean => {
    if (sense.isOffensive || sense.synonyms.some(isObscene)) return false;
    const wording = wordingOf(sense);
    return wording !== "" && isFit(wording);
  };

  const fitTextOf = ({ reading, senses, written: own }: Meaning): string | undefined => {
    const lead = reading ? `${reading.name} of ${reading.lemma}: ` : "";
    if (own !== undefined) return isFit(lead + own) ? lead + own : undefined;
    const sense = senses.toSorted((a, b) => b.count - a.count).find(isFitSense);
    return sense && isFit(lead) ? lead + wordingOf(sense) : undefined;
  };

  const definitions = new Map<string, string>();
  for (const word of words) {
    const [first, second] = meaningsOf(word, written, vocabulary);
    const text = fitTextOf(first) ?? (second && fitTextOf(second));
    if (text !== undefined && !isUnfit(word)) definitions.set(word, text);
  }
  return definitions;
}

function wordingOf({ definitions, partOfSpeech }: Sense): string {
  const [first = "", second] = definitions();
  const text = shortened(
    first.length < MIN_LENGTH && second ? `${first}; ${second}` : first,
    MAX_LENGTH,
  );
  return partOfSpeech === "verb" && /^(?!to )./.test(text) ? `to ${text}` : text;
}
