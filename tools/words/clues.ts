import { join } from "node:path";
import type { SourceCategory } from "./categories";
import { anyWordOf, readFilter } from "./filters";
import { givesAway } from "./give-away";
import { type Reading, readingsOf } from "./lemmas";
import { nameOf, readEntries } from "./source-files";
import { readWordNet, type Sense } from "./wordnet";

export const MAX_CLUE_LENGTH = 100;

/** A sense stands in for the likeliest one only if it is met at least this often, relatively. */
const MIN_SHARE = 1 / 3;
/** WordNet's tagged texts are few: below this count they rank "tiger" first as a fierce person. */
const RELIABLE_COUNT = 10;
/** A word such as "building" is explained in its own right if it is met this often. */
const OWN_RIGHT_COUNT = 3;
const MAX_SYNONYMS = 3;

/** Where a long definition can be cut and still make sense. */
const CUT = /,? (?:especially|usually|typically|often|such as|which|that|having|with|used|but)\b/g;
const MIN_CUT_LENGTH = 30;
/** Remarks on usage, fragments, and what only a specialist would follow. */
const NO_DEFINITION =
  /^(?:used|often|usually|sometimes|especially|also|originally|e\.g|see)\b|[()`\d]|genus|famil(?:y|ies) [A-Z]|\b(?:of|to|or|and|the|an?|is|are|as|e\.g\.)$/;

/** A clue for each of `words` that has a safe one in its everyday sense. */
export function compileClues(
  words: readonly string[],
  categories: readonly SourceCategory[],
  sourceDirectory: string,
): Map<string, string> {
  const sensesOf = readWordNet();
  const { isBarred } = readFilter(sourceDirectory, "common");
  const familiar = new Set(words);
  const readings = readingsOf(words, sourceDirectory);
  const written = new Map(
    readEntries(join(sourceDirectory, "recipe/clues.txt")).map(({ word, note }) => [word, note]),
  );

  /** Wordings for a lemma, best first. */
  function wordings(lemma: string, senses: Sense[], isNoun: boolean): string[] {
    const likeliest = everydaySenses(senses);
    const fromCategories = categories
      .filter(({ clues }) => isNoun && clues.has(lemma) && topCount(senses) < RELIABLE_COUNT)
      .map(({ id, clues }) => `${nameOf(id).toLowerCase()}: ${clues.get(lemma)}`);
    const definitions = likeliest.flatMap(
      ({ definitions: [first = "", ...others], partOfSpeech }) =>
        // A noun's later wordings are mostly asides, such as "native to Asia".
        [first, ...(partOfSpeech === "noun" ? [] : others)]
          .map(shortened)
          .filter((text) => text !== "" && !NO_DEFINITION.test(text)),
    );
    const synonyms = (likeliest[0]?.synonyms ?? [])
      .filter((other) => familiar.has(other) && !givesAway(other, lemma))
      .slice(0, MAX_SYNONYMS);
    const bySynonyms = synonyms.length > 0 ? [`another word for ${synonyms.join(" or ")}`] : [];
    return [...fromCategories, ...definitions, ...bySynonyms];
  }

  function candidatesFor(word: string): string[] {
    if (written.has(word)) return [written.get(word) ?? []].flat();
    const own = sensesOf(word);
    const sensesAs = ({ lemma, partOfSpeech }: Reading): Sense[] =>
      sensesOf(lemma).filter((sense) => sense.partOfSpeech === partOfSpeech);
    const [form] = (readings.get(word) ?? [])
      .map((reading) => ({ ...reading, senses: sensesAs(reading) }))
      .filter(({ senses }) => senses.length > 0)
      .sort((a, b) => topCount(b.senses) - topCount(a.senses));
    const standsAlone =
      own.length > 0 &&
      (/e(?:r|st)$/.test(word) ||
        topCount(own) >= Math.min(OWN_RIGHT_COUNT, topCount(form?.senses ?? [])));
    if (!form || standsAlone) return wordings(word, own, true);
    return wordings(form.lemma, form.senses, form.partOfSpeech === "noun")
      .filter((text) => !givesAway(text, form.lemma))
      .map((text) => `${text} (${form.label})`);
  }

  const clues = new Map<string, string>();
  for (const word of words) {
    const clue = candidatesFor(word).find(
      (text) =>
        text.length <= MAX_CLUE_LENGTH &&
        !givesAway(text, word) &&
        !anyWordOf(text.toLowerCase(), isBarred),
    );
    if (clue !== undefined) clues.set(word, clue);
  }
  return clues;
}

function topCount(senses: readonly Sense[]): number {
  return Math.max(0, ...senses.map(({ count }) => count));
}

/** The commonest senses, or where none was counted, the one that WordNet lists first. */
function everydaySenses(senses: Sense[]): Sense[] {
  const top = topCount(senses);
  if (top === 0) return senses.slice(0, 1);
  return senses.filter(({ count }) => count >= top * MIN_SHARE).sort((a, b) => b.count - a.count);
}

/** Leaves room for a label such as " (he, she or it)". */
function shortened(definition: string): string {
  const room = MAX_CLUE_LENGTH - 16;
  if (definition.length <= room) return definition;
  const cut = [...definition.matchAll(CUT)].findLast(({ index }) => index <= room);
  return cut && cut.index >= MIN_CUT_LENGTH ? definition.slice(0, cut.index) : definition;
}
