import { anyWordOf } from "../filters";
import type { Dictionary, Fitness, Texts } from "../source";
import { givesAway } from "./give-away";
import { formsOf } from "./inflections";
import { type Meaning, meaningsOf } from "./meanings";
import { everydaySenses, plainDefinitions, shortened } from "./senses";
import type { Vocabulary } from "./vocabulary";
import type { Sense } from "./wordnet";

const MAX_LENGTH = 140;
/** A wording shorter than this, such as "make", is helped by the next. */
const MIN_LENGTH = 20;

/** Our own texts, and WordNet's. A form's clue and definition are those of its base word. */
export function dictionaryOf(vocabulary: Vocabulary): Dictionary {
  return {
    written: new Map([...vocabulary.grammar, ...vocabulary.clues]),
    cluesOf: (word, written) => cluesOf(word, written, vocabulary),
    definitionOf(word, written, fitness) {
      const [first, second] = meaningsOf(word, written, vocabulary);
      return fitTextOf(first, fitness) ?? (second && fitTextOf(second, fitness));
    },
  };
}

function cluesOf(word: string, written: Texts, vocabulary: Vocabulary): string[] {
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

function fitTextOf(
  { reading, senses, written }: Meaning,
  { isFit, isObscene }: Fitness,
): string | undefined {
  const lead = reading ? `${reading.name} of ${reading.lemma}: ` : "";
  if (written !== undefined) return isFit(lead + written) ? lead + written : undefined;
  const isFitSense = (sense: Sense): boolean => {
    if (sense.isOffensive || sense.synonyms.some(isObscene)) return false;
    const wording = wordingOf(sense);
    return wording !== "" && isFit(wording);
  };
  const sense = senses.toSorted((a, b) => b.count - a.count).find(isFitSense);
  return sense && isFit(lead) ? lead + wordingOf(sense) : undefined;
}

function wordingOf({ definitions, partOfSpeech }: Sense): string {
  const [first = "", second] = definitions();
  const text = shortened(
    first.length < MIN_LENGTH && second ? `${first}; ${second}` : first,
    MAX_LENGTH,
  );
  return partOfSpeech === "verb" && /^(?!to )./.test(text) ? `to ${text}` : text;
}
