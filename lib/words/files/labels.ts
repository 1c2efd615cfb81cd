// The names that people give to columns and to the parts of a list, from `words/LANG/labels.json`.
// A list's headings need not be in its own language, so the names of every language count.
import table from "../labels.json";
import { primaryLanguage } from "../language-tags";
import { once } from "../once";
import { isCapitalised } from "./marks";
import { MAX_COLUMNS, share } from "./rows";

export const MAX_NAME_LENGTH = 100;
const MAX_LABEL_LENGTH = 40;

/** What a header's cell can say of its column. */
const LABELS = ["word", "front", "clue", "language", "group", "other"] as const;
export type Label = (typeof LABELS)[number];
type Kind = keyof typeof table.en | keyof typeof table.de;

const BY_LANGUAGE: Record<string, Partial<Record<Kind, string>>> = table;
const known = once(() => {
  const rows = Object.values(BY_LANGUAGE).flatMap((row) => Object.entries(row));
  return new Set(rows.flatMap(([kind, names]) => partsOf(names).map((name) => `${kind} ${name}`)));
});

/** Its words, without capitals or accents. */
function partsOf(text: string): string[] {
  const bare = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare.match(/\p{L}+/gu) ?? [];
}

function isKnown(kind: Kind, part: string): boolean {
  return known().has(`${kind} ${part}`) || known().has(`${kind} ${part.replace(/s$/, "")}`);
}

export function isName(kind: Kind, text: string): boolean {
  return text.length <= MAX_LABEL_LENGTH && isKnown(kind, partsOf(text).join(" "));
}

/** Whether a phrase, such as "Word to learn", holds a name of this kind. */
export function mentions(kind: Kind, text: string): boolean {
  return text.length <= MAX_NAME_LENGTH && partsOf(text).some((part) => isKnown(kind, part));
}

/** Knows "Word", "Words (English)", "spelling_word", "Part of speech" and "FR", but no sentence. */
export function labelOf(cell: string): Label | undefined {
  const text = cell.trim();
  if (text.length > MAX_LABEL_LENGTH) return undefined;
  if (/^(?:#|№|part of speech)$/i.test(text)) return "other";
  if (Object.hasOwn(table, text.toLowerCase())) return "language";
  const parts = partsOf(text.replace(/\(.*\)|\[.*\]/, "").replace(/([a-z])([A-Z])/g, "$1 $2"));
  if (parts.length > 2 || /^(?:an?|the|to) /i.test(text)) return undefined;
  // The last part decides ("word count"), unless it only qualifies the first ("word, English").
  const [first, last] = parts.map((part) => LABELS.findLast((label) => isKnown(label, part)));
  return last === undefined || last === "language" ? (first ?? last) : last;
}

/** Whether cells name both a column of words and one of clues, which no real row does. */
export function namesWordAndClue(cells: readonly string[]): boolean {
  const labels = cells.slice(0, MAX_COLUMNS).map(labelOf);
  if (!labels.includes("clue")) return false;
  // "name" and "back" are everyday words too, so they need company.
  return labels.includes("word") || (labels.includes("front") && share(labels, Boolean) > 0.5);
}

/** Whether a cell names this language, as "ES", "Español" and "Word (Spanish)" name `es`. */
export function namesLanguage(cell: string, language: string): boolean {
  const code = primaryLanguage(language);
  const names = [code, "en", "es", "fr", "de", "nl"].map((locale) =>
    new Intl.DisplayNames(locale, { type: "language" }).of(code),
  );
  return partsOf([code, ...names].join(" ")).some((name) => partsOf(cell).includes(name));
}

export function columnNamed(cells: readonly string[], name: string): number {
  const fold = (text: string): string =>
    text.trim().slice(0, MAX_NAME_LENGTH).toLowerCase().normalize("NFC");
  return cells.findIndex((cell) => fold(cell) === fold(name));
}

/** What is counted in "Rozdział 2" or "Unit B: Food", whatever the language. */
export function countedIn(text: string): string | undefined {
  if (text.length > MAX_NAME_LENGTH || !/[\d ]/.test(text)) return undefined;
  const [name = ""] = text.trim().split(/:| [-–—=] /, 1);
  const [, stem = ""] = /(?<!\p{L})(\p{L}+)\.? ?\d{1,3}(?!\d)/u.exec(name) ?? [];
  if (stem && /^[\p{Lu}\p{Lo}]/u.test(name)) return stem.toLowerCase();
  // Other ways to count need a known name: "week 2", "Unit B", "Week two" and "2. Woche".
  const [first = "", second = "", third] = name.toLowerCase().split(" ");
  const isNumber = (part: string): boolean =>
    /^(?:\d{1,3}\D{0,3}|[ivx]+|\p{L})$/u.test(part) || isName("number", part);
  if (!second || third !== undefined) return undefined;
  if (isNumber(second) && isPart(first)) return first;
  return /^\d/.test(first) && isCapitalised(name) && isName("group", second) ? second : undefined;
}

/** The same, only for a part of a course or a document that is known by name, such as "Week 3". */
export function partIn(text: string): string | undefined {
  const stem = countedIn(text);
  return stem && isPart(stem) ? stem : undefined;
}

const isPart = (word: string): boolean => isName("group", word) || isName("part", word);

/** Such as "Challenge words" and "Lernwörter". */
export function namesList(text: string): boolean {
  return isCapitalised(text) && mentions("list", text);
}

/** What a spreadsheet in this language shows for a truth value. */
export function truthName(value: boolean, language: string): string {
  const names = BY_LANGUAGE[primaryLanguage(language)]?.truth ?? table.en.truth;
  return (names.split(" ")[Number(value)] ?? "").toUpperCase();
}

/** As they are written, in every language. */
export function namesOf(kind: Kind): string[] {
  return Object.values(BY_LANGUAGE).flatMap((row) => row[kind]?.split(" ") ?? []);
}

const TRUTHS = new Set(namesOf("truth").map((name) => name.toUpperCase()));
export const isTruth = (cell: string): boolean => cell.length < 10 && TRUTHS.has(cell);
