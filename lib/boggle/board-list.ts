import { withoutArticle } from "../words/articles";
import { normalizeWord } from "../words/letters";
import { type Lexicon, lexiconOf } from "../words/lexicon";
import { oncePer } from "../words/once";

/** An entry, or a word to plant, as a board spells it: "der Igel" is "igel". */
export function boardSpelling(written: string, language: string): string {
  return withoutArticle(normalizeWord(written, language), language);
}

/** An uploaded list as a board has it: without articles, and each other spelling a word of its own. */
export const boardList = oncePer((list: Lexicon): Lexicon => {
  if (list.bundledId !== undefined) return list;
  const { language } = list;
  const spellings = list.words().flatMap((word) => {
    const { also = [] } = list.entry(word);
    return [withoutArticle(word, language), ...also.map((other) => boardSpelling(other, language))];
  });
  if (spellings.every((word, index) => word === list.words()[index])) return list;
  const entries = [...new Set(spellings)].sort().map((word) => ({ word }));
  return lexiconOf(entries, language);
});
