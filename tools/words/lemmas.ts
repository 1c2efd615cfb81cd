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

export interface Irregular extends Reading {
  forms: string[];
}

export function readIrregulars(sourceDirectory: string): Irregular[] {
  return Object.entries({ "irregular-verbs": PAST, "irregular-nouns": PLURAL }).flatMap(
    ([file, kind]) =>
      readRecipe(sourceDirectory, file).map((entry) => {
        const [lemma = "", ...forms] = entry.split(" ");
        return { lemma, forms, ...kind };
      }),
  );
}

/** For every form of these lemmas, the ways in which it can be read. */
export function readingsOf(
  lemmas: readonly string[],
  irregulars: readonly Irregular[],
): Map<string, Reading[]> {
  const regulars = lemmas.flatMap((lemma) =>
    REGULAR.map(({ inflect, ...kind }) => ({ lemma, forms: inflect(lemma), ...kind })),
  );
  const readings = new Map<string, Reading[]>();
  for (const { forms, ...reading } of [...regulars, ...irregulars]) {
    for (const form of forms) readings.set(form, [...(readings.get(form) ?? []), reading]);
  }
  return readings;
}
