import articles from "./articles.json";
import { primaryLanguage } from "./language-tags";

/**
 * What a vocabulary list puts before a word without it being part of the word: articles, and the
 * mark of an infinitive. One that ends in an apostrophe is joined to its word. The build
 * copies a language's row from the recipe in its folder, if it has one.
 */
const BY_LANGUAGE: Record<string, string> = articles;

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
  const articles = BY_LANGUAGE[primaryLanguage(language)]?.split(" ");
  return articles?.includes(word.toLowerCase().replace("’", "'")) ?? false;
}

/** Those of every language, for text whose language is not known. */
export function allArticles(): string[] {
  return [...new Set(Object.values(BY_LANGUAGE).flatMap((row) => row.split(" ")))];
}
