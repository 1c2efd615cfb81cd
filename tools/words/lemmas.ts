import { pluralsOf, withEnding } from "./inflections";
import { readRecipe } from "./source-files";
import type { PartOfSpeech } from "./wordnet";

/** A way to read a word as a form of another. */
export interface Reading {
  lemma: string;
  partOfSpeech: PartOfSpeech;
  /** Tells the player which form is meant. */
  label: string;
}

const PLURAL = { partOfSpeech: "noun", label: "plural" } as const;
const PAST = { partOfSpeech: "verb", label: "past" } as const;

const REGULAR: (Omit<Reading, "lemma"> & { inflect(lemma: string): string[] })[] = [
  { ...PLURAL, inflect: pluralsOf },
  { partOfSpeech: "verb", label: "he, she or it", inflect: pluralsOf },
  { ...PAST, inflect: (lemma) => withEnding(lemma, "ed") },
  { partOfSpeech: "verb", label: "ongoing", inflect: (lemma) => withEnding(lemma, "ing") },
  { partOfSpeech: "adj", label: "more so", inflect: (lemma) => withEnding(lemma, "er") },
  { partOfSpeech: "adj", label: "most of all", inflect: (lemma) => withEnding(lemma, "est") },
];

/** For every form of these lemmas, the ways in which it can be read. */
export function readingsOf(
  lemmas: readonly string[],
  sourceDirectory: string,
): Map<string, Reading[]> {
  const readings = new Map<string, Reading[]>();
  const add = (form: string, reading: Reading): void => {
    readings.set(form, [...(readings.get(form) ?? []), reading]);
  };
  for (const lemma of lemmas) {
    for (const { inflect, ...kind } of REGULAR) {
      for (const form of inflect(lemma)) add(form, { lemma, ...kind });
    }
  }
  for (const [file, kind] of [
    ["irregular-verbs", PAST],
    ["irregular-nouns", PLURAL],
  ] as const) {
    for (const entry of readRecipe(sourceDirectory, file)) {
      const [lemma = "", ...forms] = entry.split(" ");
      for (const form of forms) add(form, { lemma, ...kind });
    }
  }
  return readings;
}
