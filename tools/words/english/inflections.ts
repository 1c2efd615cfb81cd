const CONSONANT_Y = /[^aeiou]y$/;
const SHORT_ENDING = /(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$/;
const ONE_SYLLABLE = /^y?(?:[^aeiouy]|qu)*[aeiouy][^aeiouy]$/;

/** The regular plural, which is also a verb's third person. */
export function pluralsOf(word: string): string[] {
  if (CONSONANT_Y.test(word)) return [`${word.slice(0, -1)}ies`];
  if (/(?:s|x|z|sh)$/.test(word)) return [`${word}es`];
  return /(?:o|ch)$/.test(word) ? [`${word}s`, `${word}es`] : [`${word}s`];
}

/** Adds an ending by the rules of spelling: "hop" gives "hopped", and only "hope" gives "hoped". */
export function withEnding(word: string, ending: "ed" | "ing" | "er" | "est"): string[] {
  if (ending === "ing" && word.endsWith("ie")) return [`${word.slice(0, -2)}ying`];
  if (ending === "ing" && /(?:[eoy]e|^be)$/.test(word)) return [word + ending];
  if (word.endsWith("e")) return [word.slice(0, -1) + ending];
  if (ending !== "ing" && CONSONANT_Y.test(word)) return [`${word.slice(0, -1)}i${ending}`];
  if (!SHORT_ENDING.test(word)) return [word + ending];
  const doubled = word + word.slice(-1) + ending;
  // In a longer word it depends on the stress: "visited", "admitted".
  return ONE_SYLLABLE.test(word) ? [doubled] : [doubled, word + ending];
}

/** A word and its regular forms, whether or not they are in use. */
export function formsOf(word: string): string[] {
  const degrees = word.endsWith("y") ? [...withEnding(word, "er"), ...withEnding(word, "est")] : [];
  return [
    word,
    ...pluralsOf(word),
    ...withEnding(word, "ed"),
    ...withEnding(word, "ing"),
    ...degrees,
  ];
}
