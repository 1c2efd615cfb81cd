import { join } from "node:path";
import type { SourceCategory } from "./categories";
import { everydaySenses, MAX_CLUE_LENGTH, plainDefinitions, topCount } from "./definitions";
import { anyWordOf, readFilter } from "./filters";
import { checkClue, givesAway } from "./give-away";
import { formsOf } from "./inflections";
import { type Irregular, type Reading, readIrregulars, readingsOf } from "./lemmas";
import { nameOf, readEntries } from "./source-files";
import { openWordNet, type PartOfSpeech, type Sense } from "./wordnet";

/** A form that WordNet counted this often is a word in its own right, like "building". */
const OWN_RIGHT_COUNT = 10;
const MAX_SYNONYMS = 2;

/** A clue from our own files, and the part of speech whose other forms it also serves. */
interface WrittenClue {
  text: string | undefined;
  partOfSpeech: PartOfSpeech | undefined;
}

interface Sources {
  sensesOf(lemma: string): Sense[];
  written: ReadonlyMap<string, WrittenClue>;
  familiar: ReadonlySet<string>;
  irregulars: readonly Irregular[];
  readings: ReadonlyMap<string, Reading[]>;
}

/** A clue for each of `words` that has a fit one in its everyday sense. */
export function compileClues(
  words: readonly string[],
  categories: readonly SourceCategory[],
  sourceDirectory: string,
): Map<string, string> {
  const { isBarred } = readFilter(sourceDirectory, "common");
  const irregulars = readIrregulars(sourceDirectory);
  const sources: Sources = {
    sensesOf: openWordNet(),
    written: writtenClues(categories, sourceDirectory),
    familiar: new Set(words),
    irregulars,
    readings: readingsOf(words, irregulars),
  };
  const clues = new Map<string, string>();
  for (const word of words) {
    const clue = candidatesFor(word, sources).find(
      (text) =>
        text.length <= MAX_CLUE_LENGTH &&
        !givesAway(text, word) &&
        !anyWordOf(text.toLowerCase(), isBarred),
    );
    if (clue !== undefined) clues.set(word, clue);
  }
  return clues;
}

function writtenClues(
  categories: readonly SourceCategory[],
  sourceDirectory: string,
): Map<string, WrittenClue> {
  const written = new Map<string, WrittenClue>();
  for (const { id, clues } of categories) {
    for (const [word, clue] of clues) {
      written.set(word, { text: `${nameOf(id).toLowerCase()}: ${clue}`, partOfSpeech: "noun" });
    }
  }
  for (const entry of readEntries(join(sourceDirectory, "recipe/clues.txt"))) {
    checkClue(entry);
    written.set(entry.word, { text: entry.note, partOfSpeech: partExplainedBy(entry.note ?? "") });
  }
  return written;
}

function partExplainedBy(clue: string): PartOfSpeech | undefined {
  if (/^(?:an?|the|someone|something) /.test(clue)) return "noun";
  return clue.startsWith("to ") ? "verb" : undefined;
}

/** Best first. */
function candidatesFor(word: string, sources: Sources): string[] {
  const written = sources.written.get(word);
  if (written) return written.text === undefined ? [] : [written.text];
  const own = sources.sensesOf(word);
  const form = likeliestForm(word, sources);
  const needed = Math.min(OWN_RIGHT_COUNT, topCount(form?.senses ?? []) / 2);
  if (!form || (own.length > 0 && topCount(own) >= needed)) return wordingsOf(word, own, sources);
  return (form.written ? [form.written] : wordingsOf(form.lemma, form.senses, sources))
    .filter((text) => !givesAway(text, form.lemma))
    .map((text) => `${text} (${form.label})`);
}

/** Of the ways to read a word as a form, one that we wrote a clue for, or else the commonest. */
function likeliestForm(
  word: string,
  { readings, sensesOf, written }: Sources,
): (Reading & { senses: Sense[]; written: string | undefined }) | undefined {
  return (readings.get(word) ?? [])
    .map((reading) => {
      const { lemma, partOfSpeech } = reading;
      const clue = written.get(lemma);
      return {
        ...reading,
        senses: sensesOf(lemma).filter((sense) => sense.partOfSpeech === partOfSpeech),
        written: clue?.partOfSpeech === partOfSpeech ? clue.text : undefined,
      };
    })
    .filter((form) => form.written !== undefined || form.senses.length > 0)
    .sort(
      (a, b) => Number(!a.written) - Number(!b.written) || topCount(b.senses) - topCount(a.senses),
    )[0];
}

/** WordNet's definitions or else synonyms, without those that hold a relative of the word. */
function wordingsOf(lemma: string, senses: Sense[], sources: Sources): string[] {
  return everydaySenses(senses).flatMap((sense) => {
    const kin = new Set(
      [lemma, ...sense.relatives].flatMap((relative) => [
        ...formsOf(relative),
        ...(sources.irregulars.find((irregular) => irregular.lemma === relative)?.forms ?? []),
      ]),
    );
    const synonyms = synonymsOf(lemma, sense, sources).join(" or ");
    return [
      ...plainDefinitions(sense),
      ...(synonyms ? [`another word for ${synonyms}`] : []),
    ].filter((text) => !anyWordOf(text.toLowerCase(), (word) => kin.has(word)));
  });
}

/** Synonyms for which this is the everyday sense too: "child" for "kid", but not "fry". */
function synonymsOf(lemma: string, sense: Sense, { familiar, sensesOf }: Sources): string[] {
  return sense.synonyms
    .filter((word) => familiar.has(word) && !givesAway(word, lemma))
    .filter((word) => everydaySenses(sensesOf(word))[0]?.definitions[0] === sense.definitions[0])
    .slice(0, MAX_SYNONYMS);
}
