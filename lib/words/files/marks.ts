// The marks that people type round a word: bullets and numbers, clue marks, and notes.
import { allArticles } from "../articles";
import { MOST, share } from "./rows";

/** What stands between a word and its clue on a typed line. A hyphen inside a word does not. */
export const CLUE_MARK = /\s(?:--?|[–—=→]|[-=]>)\s(?![-–=]\s)|(?<=\S)—(?=\S)|:\s/;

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

/** The pattern of the bullets or numbers in front of these items' texts. */
export function markerOf<Item>(items: readonly Item[], textOf: (item: Item) => string): RegExp {
  const marked = share(items, (item) => LOOSE_MARKER.test(textOf(item)));
  return items.length > 1 && marked >= MOST ? LOOSE_MARKER : MARKER;
}

/** Articles somewhere, but more often a letter or the preposition in "look (at)". */
const MISLEADING = ["i", "o", "as", "at"];
export const ARTICLE = `(?:${allArticles()
  .filter((word) => !word.endsWith("'") && !MISLEADING.includes(word))
  .join("|")})`;
/** As in "die Wolke, -n" and "der Baum, ¨-e". */
export const PLURAL_ENDING = /, ?(?:[¨"]?[-–][¨"]?|¨)\p{Ll}{0,4}(?=\s|$)/u;
/** A text that is all pronunciation: between slashes or brackets, or with marks of stress. */
export const PRONUNCIATION = /^\s*(?:\/[^/]+\/|\[[^\]]+\])\s*$|^[^[/ˈˌː]*[ˈˌː][^[/]*$/;
/** A word and its pronunciation, with a clue after them: "anchor [ˈæŋkə] n. 锚". */
export const PRONOUNCED_WORD =
  /^(\p{L}[^\t,;|:=[/]{0,100}(?:\[(?!q(?:ch|q?n)|sth|sb)[^\]\t]{1,100}\]|(?<= )\/[^\s/][^/\t]{0,100}\/)) +(?:[-–—=:] +)?(?=[^\s,;|])/u;
/** What dictionaries put in brackets: a sense's number, a gender, a part of speech, an object. */
export const GRAMMAR = new RegExp(
  `^(?:(?:\\d+|-\\p{L}*|n?[mf]|[nvse]|n?[mf]?pl|sg|adj|adv|prep|conj|pron|v[it]|noun|verb|` +
    `adjective|adverb|masc|fem|irr(?:eg)?|qch|qq?n|sth|sb|${ARTICLE})(?:[.,/ ]{1,2}|$)){1,3}$`,
  "iu",
);
