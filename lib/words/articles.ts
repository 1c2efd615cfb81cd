/**
 * What a vocabulary list puts before a word without it being part of the word: articles, and the
 * mark of an infinitive. One that ends in an apostrophe is joined to its word.
 */
const BY_LANGUAGE: Record<string, string> = {
  ca: "el la els les un una l'",
  da: "en et at",
  de: "der die das ein eine",
  el: "ο η το οι τα ένας μία μια ένα",
  en: "the a an to",
  es: "el la los las un una unos unas",
  fr: "le la les un une des du l'",
  it: "il lo la i gli le un uno una l' un'",
  nb: "en ei et å",
  nl: "de het een 't",
  nn: "ein ei eit å",
  no: "en ei et å",
  pt: "o a os as um uma",
  sv: "en ett att",
};

/** The first word of a phrase with the space after it, or an elided one with its apostrophe. */
const OPENING = /^(?:\p{L}+['’] ?|\S+ )(?=\p{L})/u;

/**
 * A list's entry without its leading article or "to": "der Igel" is "Igel", and "l'école" is
 * "école". Any other entry is returned as it is.
 */
export function withoutArticle(entry: string, language: string): string {
  const [opening] = OPENING.exec(entry) ?? [];
  return opening && isArticle(opening.trim(), language) ? entry.slice(opening.length) : entry;
}

export function isArticle(word: string, language: string): boolean {
  const articles = BY_LANGUAGE[language.split("-")[0] as string]?.split(" ");
  return articles?.includes(word.toLowerCase().replace("’", "'")) ?? false;
}
