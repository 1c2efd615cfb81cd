// The marks that people type round a word: bullets and numbers, clue marks, and notes.
import { allArticles } from "../articles";

export const isFilled = (text: string): boolean => /\S/.test(text);
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^\P{L}{0,9}\p{Lu}/u.test(text);
export const wordsIn = (text: string): number => text.trim().split(/\s+/, 20).length;

/** Articles somewhere, but more often a letter or the preposition in "look (at)". */
const MISLEADING = /^(?:i|o|as|at)$|'$/;
export const ARTICLE = `(?:${allArticles()
  .filter((word) => !MISLEADING.test(word))
  .join("|")})`;
/** As in "die Wolke, -n", "der Baum, ¨-e", "der Topf, -ö, e" and "das Kind, er". */
export const PLURAL_ENDING =
  /, ?(?:[-–]?(?:[äöü]|äu), ?-?(?:er?)?|(?:[¨"]?[-–][¨"]?|¨)\p{Ll}{0,4}|(?<= \p{Lu}\p{Ll}{1,30}, )(?:e[nr]?|n|s)$)(?=[\s(]|$)/u;
export const SPREADSHEET_ERROR = /^\s*#(?:N\/A|NV|[A-Z/0¡¿]+[!?])\s*$/;
/** What dictionaries put in brackets: a sense's number, a gender, a part of speech, an object. */
const GRAMMAR =
  "(?:(?:\\d+|-\\p{L}*|n?[mf]|[nvse]|n?[mf]?pl|sg|adj|adv|prep|conj|pron|v[it]|noun|verb|" +
  `adjective|adverb|masc|fem|irr(?:eg)?|qch|qq?n|sth|sb|${ARTICLE})[.,/ ]{0,2}){1,3}[)\\]]`;

/** What stands between a word and its clue on a typed line. A hyphen inside a word does not. */
export const CLUE_MARK = /\s(?:--?|[–—=→]|[-=]>)\s(?![-–=]\s)|(?<=\S)—(?=\S)|:\s/;
/** After a pronunciation, as in "anchor [ˈæŋkə] n. 锚". */
export const AFTER_SOUND = new RegExp(
  `(?<=^[^\\t,;|:=[/]{1,100}(?:\\[(?!${GRAMMAR})[^\\]\\t]{1,100}\\]| /[^\\s/][^/\\t]{0,100}/)) +(?=[^\\s,;|])`,
  "u",
);
/** Surest first. The others may be part of a word, and so count only if most lines have one. */
export const CLUE_MARKS = [
  CLUE_MARK,
  AFTER_SOUND,
  new RegExp(` \\((?!${GRAMMAR})(?=[^()ˈ]*\\)$)`, "iu"),
  /[:：=–]|(?<!, )-\s|(?<!,)\s-|\s{3}/,
] as const;

const BULLET = "[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑☒\\uE000-\\uF8FF]";
const CHECKBOX = "\\[[ xX]?\\]\\s+";
export const MARKER = new RegExp(
  `^(?:${BULLET}\\s*|[-*+–—>]\\s+(?:${CHECKBOX})?|${CHECKBOX}|` +
    "\\(?\\d{1,7}(?:\\.-|[.)、])(?:\\s+|(?=\\p{L})))",
  "u",
);
/** Markers that may also begin a word, as in "e. coli", "3 wishes" and "-ing". */
const LOOSE_MARKER = new RegExp(
  `${MARKER.source}|^(?:\\(?(?:[a-zA-Z]|[ivxIVX]{2,5})[.)]\\s+|#?\\d{1,7}(?:\\s?[-–:])?\\s+|` +
    "[-*](?=\\p{L}[^*]*$)|o\\s{2,})",
  "u",
);

/** The pattern of the bullets or numbers in front of these texts. */
export function markerOf(texts: readonly string[]): RegExp {
  const marked = texts.filter((text) => LOOSE_MARKER.test(text)).length;
  return marked > 1 && 4 * marked >= 3 * texts.length ? LOOSE_MARKER : MARKER;
}

/** Parts a typed line into its word, its clue and the mark. Any `marker` stays with the word. */
export function splitAt(
  mark: RegExp,
  text: string,
  marker = MARKER,
): [string, string, string] | undefined {
  const bare = mark.test(text) && !/^"[^"]*"$/.test(text) ? text.replace(marker, "") : "";
  const found = mark.exec(bare);
  if (!found || !hasLetter(bare.slice(0, found.index))) return undefined;
  const end = text.length - bare.length + found.index;
  const clue = text.slice(end + found[0].length, found[0].endsWith("(") ? -1 : undefined);
  return [text.slice(0, end), clue, found[0]];
}
