import { formsOf } from "./inflections";

const PREFIX = /^(?:un|in|im|ir|il|dis|mis|non|re|over|under)(?=.{4})/;
const SUFFIX =
  /(?<=.{3})(?:ing|ed|e?s|ies|ied|ier|i?est|er|or|i?ly|i?ness|ment|i?ful|i?less|i?ty|al|ion|[ey])$/;
/** A shorter stem is inside too many other words by chance: "car" in "carries". */
const MIN_STEM = 4;
/** Words that begin alike for this long are taken to be related: "explode", "explosion". */
const SHARED_START = 5;
const GRAMMAR_WORDS = new Set(["a", "an", "the", "of", "and", "for", "with", "that", "some"]);

/** Whether a clue holds the word, its stem or a close relative. It errs on the side of yes. */
export function givesAway(clue: string, phrase: string): boolean {
  const text = clue.toLowerCase();
  if (text.includes(phrase)) return true;
  const clueWords = meaningfulWords(text);
  return meaningfulWords(phrase).some((word) => {
    const stems = [word, stemOf(word), stemOf(word.replace(PREFIX, ""))];
    const forms = new Set(stems.flatMap(formsOf));
    return clueWords.some(
      (other) =>
        forms.has(other) ||
        stems.includes(stemOf(other)) ||
        stems.some((stem) => stem.length >= MIN_STEM && other.includes(stem)) ||
        (other.length >= MIN_STEM && word.includes(other)) ||
        (word.length >= SHARED_START && other.startsWith(word.slice(0, SHARED_START))),
    );
  });
}

function meaningfulWords(text: string): string[] {
  return (text.match(/\p{L}{2,}/gu) ?? []).filter((word) => !GRAMMAR_WORDS.has(word));
}

function stemOf(word: string): string {
  const stem = word.replace(SUFFIX, "");
  return stem === word ? word : stem.replace(/([^ls])\1$/, "$1");
}
