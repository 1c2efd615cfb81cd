import { checkClue, labelledClues, type SourceCategory } from "../categories";
import { anyWordOf, readFilter } from "../filters";
import { readRecipeEntries } from "../folder";
import { givesAway } from "./give-away";
import { formsOf } from "./inflections";
import { meaningsOf } from "./meanings";
import { everydaySenses, MAX_CLUE_LENGTH, plainDefinitions } from "./senses";
import { notesOf, type Vocabulary } from "./vocabulary";
import type { Sense } from "./wordnet";

/** A clue for each of `words` that has a fit one in its everyday sense. */
export function compileClues(
  words: readonly string[],
  categories: readonly SourceCategory[],
  vocabulary: Vocabulary,
): Map<string, string> {
  const { isBarred } = readFilter(vocabulary.folder, "common");
  const own = readRecipeEntries(vocabulary.folder, "clues");
  for (const entry of own) checkClue(entry, givesAway);
  const withheld = new Set(own.filter(({ note }) => note === undefined).map(({ word }) => word));
  const written = new Map([
    ...labelledClues(categories, (name) => name.toLowerCase()),
    ...vocabulary.grammar,
    ...vocabulary.clues,
    ...notesOf(own),
  ]);

  const clues = new Map<string, string>();
  for (const word of words.filter((word) => !withheld.has(word))) {
    const clue = candidatesFor(word, written, vocabulary).find(
      (text) =>
        text.length <= MAX_CLUE_LENGTH &&
        !givesAway(text, word) &&
        !anyWordOf(text.toLowerCase(), isBarred),
    );
    if (clue !== undefined) clues.set(word, clue);
  }
  return clues;
}

/** Best first. */
function candidatesFor(
  word: string,
  written: ReadonlyMap<string, string>,
  vocabulary: Vocabulary,
): string[] {
  const [{ reading, senses, written: text }] = meaningsOf(word, written, vocabulary);
  const texts = text === undefined ? wordingsOf(reading?.lemma ?? word, senses) : [text];
  if (!reading) return texts;
  return texts
    .filter((clue) => !givesAway(clue, reading.lemma))
    .map((clue) => `${clue} (${reading.label})`);
}

/** WordNet's definitions, without those that hold a relative of the word. */
function wordingsOf(lemma: string, senses: Sense[]): string[] {
  return everydaySenses(senses).flatMap((sense) => {
    const kin = new Set([lemma, ...sense.relatives()].flatMap(formsOf));
    return plainDefinitions(sense).filter(
      (text) => !anyWordOf(text.toLowerCase(), (word) => kin.has(word)),
    );
  });
}
