import { type Folder, readRecipe } from "../folder";
import { pluralsOf, withEnding } from "./inflections";
import type { PartOfSpeech, WordNet } from "./wordnet";

/** A way of making a form from a base word. */
interface Inflection {
  partOfSpeech: PartOfSpeech;
  /** Follows a clue, to tell the player which form is meant. */
  label: string;
  /** Leads a definition: "plural" in "plural of pear". */
  name: string;
}

/** A way to read a word as a form of another. */
export interface Reading extends Inflection {
  lemma: string;
}

/** For each word that is a form, the ways in which it can be read. */
export type Readings = ReadonlyMap<string, readonly Reading[]>;

const PLURAL: Inflection = { partOfSpeech: "noun", label: "plural", name: "plural" };
const THIRD_PERSON: Inflection = { partOfSpeech: "verb", label: "he, she or it", name: "form" };
const PAST: Inflection = { partOfSpeech: "verb", label: "past", name: "past" };

const ENDINGS = {
  ed: PAST,
  ing: { partOfSpeech: "verb", label: "ongoing", name: "form" },
  er: { partOfSpeech: "adj", label: "more so", name: "comparative" },
  est: { partOfSpeech: "adj", label: "most of all", name: "superlative" },
} satisfies Record<string, Inflection>;

const ENDING = /(?:s|ed|ing|er|est)$/;

/** Plurals that change a noun's ending: the plural's, then the singular's. */
const CHANGED_ENDINGS: [RegExp, string][] = [
  [/men$/, "man"],
  [/(?<=[aeo]a|oo|ie|[lr])ves$/, "f"],
  [/ives$/, "ife"],
  [/ae$/, "a"],
  [/(?<=.{3})i$/, "us"],
  [/(?<=.{2})a$/, "um"],
  [/(?<=[sx])es$/, "is"],
];

/** Finds the forms among `words`, whose base words must be among them too. */
export function readingsOf(words: ReadonlySet<string>, wordNet: WordNet, folder: Folder): Readings {
  const canBe = (lemma: string, part: PartOfSpeech): boolean => {
    if (wordNet.has(lemma, part)) return true;
    if (part === "noun") return !wordNet.has(lemma) && !lemma.endsWith("s");
    // WordNet lacks newer verbs, such as "text".
    const isInUse = (ending: "ed" | "ing"): boolean =>
      withEnding(lemma, ending).some((form) => words.has(form) && !wordNet.has(form, "noun"));
    return part === "verb" && isInUse("ed") && isInUse("ing");
  };
  const readings = new Map<string, Reading[]>();
  for (const word of words) {
    const changed = wordNet.has(word, "noun") && !word.endsWith("men") ? [] : changedPlurals(word);
    const found = [
      ...regularReadings(word, words).filter(({ lemma, partOfSpeech }) =>
        canBe(lemma, partOfSpeech),
      ),
      ...changed.filter(({ lemma }) => words.has(lemma) && wordNet.has(lemma, "noun")),
    ];
    if (found.length > 0) readings.set(word, found);
  }
  for (const { forms, ...reading } of readIrregulars(folder)) {
    for (const form of forms) readings.set(form, [reading, ...(readings.get(form) ?? [])]);
  }
  return readings;
}

/** Guesses at the base word, and keeps the guesses from which the rules of spelling lead back. */
function regularReadings(word: string, words: ReadonlySet<string>): Reading[] {
  const ending = ENDING.exec(word)?.[0] as keyof typeof ENDINGS | "s" | undefined;
  if (ending === undefined) return [];
  const stem = word.slice(0, -ending.length);
  const cut = stem.slice(0, -1);
  const guesses =
    ending === "s"
      ? [stem, cut, `${cut.slice(0, -1)}y`]
      : [`${stem}e`, stem, cut, `${cut}y`, `${cut}ie`];
  return guesses
    .filter((lemma) => words.has(lemma))
    .filter((lemma) =>
      (ending === "s" ? pluralsOf(lemma) : withEnding(lemma, ending)).includes(word),
    )
    .flatMap((lemma) =>
      (ending === "s" ? [PLURAL, THIRD_PERSON] : [ENDINGS[ending]]).map((kind) => ({
        lemma,
        ...kind,
      })),
    );
}

function changedPlurals(word: string): Reading[] {
  return CHANGED_ENDINGS.filter(([plural]) => plural.test(word)).map(([plural, singular]) => ({
    lemma: word.replace(plural, singular),
    ...PLURAL,
  }));
}

export interface Irregular extends Reading {
  forms: string[];
}

export function readIrregulars(folder: Folder): Irregular[] {
  return Object.entries({ "irregular-verbs": PAST, "irregular-nouns": PLURAL }).flatMap(
    ([file, kind]) =>
      readRecipe(folder, file).map((entry) => {
        const [lemma = "", ...forms] = entry.split(" ");
        return { lemma, forms, ...kind };
      }),
  );
}
