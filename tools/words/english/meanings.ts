import type { Reading } from "./lemmas";
import { topCount } from "./senses";
import type { Vocabulary } from "./vocabulary";
import type { PartOfSpeech, Sense } from "./wordnet";

/** A form that WordNet counted this often is a word in its own right, like "building". */
const OWN_RIGHT_COUNT = 10;

/** Where a word's meaning is to be found: in our own words if there are any, else in WordNet's. */
export interface Meaning {
  /** Set if the meaning is that of the word's base word. */
  reading?: Reading;
  written: string | undefined;
  senses: Sense[];
}

/** The word's own meaning and its base word's, the everyday one first. */
export function meaningsOf(
  word: string,
  written: ReadonlyMap<string, string>,
  vocabulary: Vocabulary,
): [Meaning, ...Meaning[]] {
  if (written.has(word)) return [{ written: written.get(word), senses: [] }];
  const senses = vocabulary.wordNet.sensesOf(word);
  const form = likeliestForm(word, written, vocabulary);
  const needed = Math.min(OWN_RIGHT_COUNT, topCount(form?.senses ?? []) / 2);
  // Our words for the base word beat a sense of the form that WordNet never met in use.
  const isOwn =
    senses.length > 0 && topCount(senses) >= (form?.written ? Math.max(needed, 1) : needed);
  const own = { written: undefined, senses };
  if (!form) return [own];
  return isOwn ? [own, form] : [form, own];
}

/** Of the ways to read a word as a form, one that we wrote a meaning for, or else the commonest. */
function likeliestForm(
  word: string,
  written: ReadonlyMap<string, string>,
  { readings, wordNet }: Vocabulary,
): Meaning | undefined {
  return (readings.get(word) ?? [])
    .map((reading) => {
      const all = wordNet.sensesOf(reading.lemma);
      const senses = all.filter(({ partOfSpeech }) => partOfSpeech === reading.partOfSpeech);
      const text = written.get(reading.lemma);
      const serves =
        text !== undefined &&
        (all.length === 0 || partExplainedBy(text, all) === reading.partOfSpeech);
      return { reading, senses, written: serves ? text : undefined };
    })
    .filter((form) => form.written !== undefined || form.senses.length > 0)
    .sort(
      (a, b) => Number(!a.written) - Number(!b.written) || topCount(b.senses) - topCount(a.senses),
    )[0];
}

function partExplainedBy(text: string, senses: readonly Sense[]): PartOfSpeech | undefined {
  if (/^(?:an?|the|someone|something) /.test(text)) return "noun";
  if (/^to (?!do with)/.test(text)) return "verb";
  return senses
    .filter(({ partOfSpeech }) => partOfSpeech !== "verb")
    .sort((a, b) => b.count - a.count)[0]?.partOfSpeech;
}
