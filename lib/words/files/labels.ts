// The names that people give to columns and to the parts of a list.

import { primaryLanguage } from "../language-tags";
import { filledCells, MAX_COLUMNS, type Row, share } from "./rows";

/** How far down a header may stand, blank lines aside. */
export const MAX_TITLE_ROWS = 10;
export const MAX_NAME_LENGTH = 100;

/** What a header's cell says of its column. */
export type Label = "word" | "front" | "clue" | "language" | "group" | "other";

// Without accents, and in the singular where the plural only adds an "s".
const NAMES: Record<Label, string> = {
  word: `word term vocabulary vocab headword keyword expression phrase lemma entry
    palabra termino vocabulario vocablo mot terme vocabulaire wort worter lernwort lernworter begriff vokabel vokabeln
    parola parole termine vocabolo palavra termo woord woorden ord sana slowo słowo słowko wyraz
    slovo szo cuvant kelime sozcuk terim kata слово слова термин термін дума λεξη λεξεις ορος
    كلمة الكلمة מילה शब्द 単語 言葉 用語 单词 词语 單字 단어`,
  front: "front answer solution name item text respuesta reponse antwort losung vorderseite recto",
  clue: `clue definition meaning means hint translation description explanation gloss def back question
    pista definicion significado traduccion descripcion pregunta indice traduction signification sens
    verso hinweis bedeutung ubersetzung beschreibung erklarung frage ruckseite indizio definizione
    significato traduzione dica definicao traducao betekenis definitie vertaling omschrijving
    betydelse ledtrad betydning vihje merkitys definicja znaczenie podpowiedz tłumaczenie vyznam
    jelentes definitie anlam anlamı ipucu tanım acıklama arti значение определение подсказка
    перевод описание значення переклад ορισμος σημασια μεταφραση معنى المعنى הגדרה अर्थ
    意味 定義 ヒント 释义 意思 定义 뜻 의미`,
  language: `english spanish french german italian portuguese dutch russian turkish greek polish
    latin arabic japanese chinese korean espanol ingles francais anglais deutsch englisch italiano
    inglese portugues nederlands engels turkce ingilizce русскии англиискии
    swedish danish norwegian welsh irish ukrainian castellano frances aleman espagnol allemand
    spanisch franzosisch latein spaans frans duits`,
  group: `group week unit lesson chapter category topic theme categoria categorie kategorie
    semana unidad semaine unite lecon woche lektion thema tema`,
  other: `id no nr num number index rank count frequency freq length score point level difficulty
    tag type class pos speech example sentence note comment reading
    pronunciation ipa guid date list source language image audio timestamp email
    numero nummer article artikel gender nivel niveau ejemplo exemple beispiel`,
};

const COURSE_PART =
  "week|unit|lesson|chapter|set|group|level|stage|phase|term|module|semana|unidad|lección|tema|" +
  "semaine|unité|leçon|woche|lektion|kapitel|hafta";
const OTHER_PART = "list|grade|year|page|table|sheet|tabla|tableau|klasse|tabelle";
const NUMBER =
  " ?(?:\\d{1,3}(?!\\d)|(?<= )(?:one|two|three|four|five|six|seven|eight|nine|ten)\\b)";

/** A numbered part of a course or a document, such as "Week 3" or "Tabelle 1". */
export const SECTION = new RegExp(`\\b(${COURSE_PART}|${OTHER_PART})${NUMBER}`, "i");
/** A text that is nothing but the name of a part of a course. */
export const COURSE_SECTION = new RegExp(`^\\s*(?:${COURSE_PART})${NUMBER}\\s*$`, "i");
/** The start of "Week 1: frog, crab" or "Challenge words: yacht, rhythm". */
export const RUN_IN_HEADING = new RegExp(
  `^\\s*(?:${SECTION.source}[^:,\\t]{0,60}?|[a-z ]{1,30} (?:words|spellings))(?::| [-–—] )\\s*(?=\\S)`,
  "i",
);

/** What titles and headings call a list. */
export const TITLE_WORD =
  /\b(?:words|word(?= list)|list|wordlist|vocabulary|vocab|spellings?|glossary|terms)\b/gi;

/** What a column is often a list of. Each is too good a word to be taken for a header unasked. */
export const TOPIC = new RegExp(
  "^(?:countr(?:y|ies)|cit(?:y|ies)|(?:state|capital|continent|river|planet|element|symbol|animal|" +
    "plant|fruit|food|colou?r|sport|job|verb|noun|adjective|synonym|antonym|opposite|singular|" +
    "plural|student|pupil|author|title)s?)$",
  "i",
);

const MAX_LABEL_LENGTH = 40;
let labels: Map<string, Label> | undefined;

function lookUp(name: string): Label | undefined {
  labels ??= new Map(
    Object.entries(NAMES).flatMap(([label, names]) =>
      names.split(/\s+/).map((known) => [fold(known), label as Label]),
    ),
  );
  return labels.get(name) ?? labels.get(name.replace(/s$/, ""));
}

function fold(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** Knows "Word", "Words (English)", "spelling_word" and "Part of speech", but no sentence. */
export function labelOf(cell: string): Label | undefined {
  const text = cell.trim();
  if (text.length > MAX_LABEL_LENGTH) return undefined;
  if (text === "#" || text === "№") return "other";
  const spaced = text.replace(/\(.*\)|\[.*\]/, "").replace(/([a-z])([A-Z])/g, "$1 $2");
  const parts = fold(spaced).match(/\p{L}+/gu) ?? [];
  if (parts.join(" ") === "part of speech") return "other";
  if (parts.length > 2 || (parts.length === 2 && /^(an?|the|to)$/.test(parts[0] as string))) {
    return undefined;
  }
  // The last part decides ("word count"), unless it only qualifies the first ("word, English").
  const [first, last] = parts.map(lookUp);
  return last === undefined || last === "language" ? (first ?? last) : last;
}

/** Whether a short phrase, such as "Word to learn", holds a name of this kind. */
export function mentions(cell: string, label: Label): boolean {
  if (cell.length > MAX_LABEL_LENGTH) return false;
  return (fold(cell).match(/\p{L}+/gu) ?? []).some((part) => lookUp(part) === label);
}

/** Whether a cell names this language, as "Spanish", "Español" and "Word (Spanish)" name `es`. */
export function namesLanguage(cell: string, language: string): boolean {
  const base = primaryLanguage(language);
  const parts: string[] = fold(cell.slice(0, MAX_LABEL_LENGTH)).match(/\p{L}+/gu) ?? [];
  return [base, "en", "es", "fr", "de", "nl"].some((locale) =>
    parts.includes(fold(new Intl.DisplayNames(locale, { type: "language" }).of(base) ?? "")),
  );
}

export function columnNamed(cells: readonly string[], name: string): number {
  const wanted = name.normalize("NFC");
  const nameOf = (cell: string): string =>
    cell.trim().slice(0, MAX_NAME_LENGTH).toLowerCase().normalize("NFC");
  return cells.findIndex((cell) => nameOf(cell) === wanted);
}

/** Whether cells name both a column of words and one of clues, which no real row does. */
export function namesWordAndClue(cells: readonly string[]): boolean {
  const labels = cells.slice(0, MAX_COLUMNS).map(labelOf);
  if (!labels.includes("clue")) return false;
  // "name" and "back" are everyday words too, so they need company.
  return labels.includes("word") || (labels.includes("front") && share(labels, Boolean) > 0.5);
}

/** Whether a header stands over several lists, as "Week 1, Week 2" and "Word, Clue, Word" do. */
export function namesSeveralLists(header: Row): boolean {
  const names = filledCells(header).slice(0, MAX_COLUMNS);
  const lists = names
    .filter((name) => labelOf(name) === "word" || name.search(SECTION) === 0)
    .map((name) => name.replace(/[\d\s]/g, ""));
  return new Set(lists).size < lists.length;
}
