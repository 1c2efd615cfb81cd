import { MAX_WORD_LENGTH, normalizeWord } from "../letters";
import type { WordEntry } from "../lexicon";
import type { ListReport, ListWarning } from "./report";

/** The longest clue, in characters. */
export const MAX_CLUE_LENGTH = 500;
const MAX_WARNINGS = 100;
/** Composing a long run of combining marks takes quadratic time, so long text is not tried. */
const MAX_RAW_LENGTH = 4 * MAX_CLUE_LENGTH;

export interface ReadList {
  /** Normalised, distinct and in code unit order. */
  entries: WordEntry[];
  report: ListReport;
}

export type JsonWord = string | { word: string; clue?: string | null | undefined };

type Detected = Omit<ListReport, "repeats" | "warnings" | "warningCount">;

/** Soft hyphens, zero-width spaces, direction marks and stray BOMs. */
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
/** "ﬁ" and its like, in text copied from a PDF. */
const LIGATURE = /[\uFB00-\uFB06]/g;
const JOINER = /\u200C|\u200D/g;
/** Arabic and Indic scripts, where a joiner is part of the spelling. */
const JOINING_SCRIPT = /[\u0600-\u0DFF]/;
const NOT_TEXT = /(?!\n)[\p{Cc}\p{Surrogate}\uFFFD]/gu;

/** A word as lists keep it: `normalizeWord`, less what word processors slip in. */
export function cleanWord(raw: string, language: string): string {
  if (/^[A-Za-z]*$/.test(raw)) return normalizeWord(raw, language);
  const visible = raw
    .replace(INVISIBLE, "")
    .replace(/[‘’´]/g, "'")
    .replace(LIGATURE, (letters) => letters.normalize("NFKC"))
    .replace(/[\u2010\u2011]/g, "-");
  const joined = JOINING_SCRIPT.test(visible) ? visible : visible.replace(JOINER, "");
  return normalizeWord(joined, language);
}

function cleanClue(raw: string): string {
  return raw
    .replace(INVISIBLE, "")
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n")
    .replace(/\t/g, " ")
    .replace(NOT_TEXT, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();
}

/** Gathers raw words and clues into a list, with a report of what became of them. */
export class ListBuilder {
  readonly detected: Detected = {
    format: "json",
    encoding: null,
    separator: null,
    header: null,
    column: null,
    clueColumn: null,
  };
  private readonly clues = new Map<string, string>();
  private readonly warnings: ListWarning[] = [];
  private warningCount = 0;
  private repeats = 0;

  constructor(private readonly language: string) {}

  /** Returns whether the word was taken. */
  add(line: number, rawWord: string, rawClue = ""): boolean {
    const trimmed = rawWord.trim();
    const word = trimmed.length > MAX_RAW_LENGTH ? trimmed : cleanWord(trimmed, this.language);
    const fault = faultOf(word);
    if (fault) {
      this.warn(line, `Left out: ${fault}.`);
      return false;
    }
    const clue = rawClue && this.fitClue(line, cleanClue(rawClue));
    const earlier = this.clues.get(word);
    if (earlier !== undefined) this.repeats++;
    if (!earlier) this.clues.set(word, clue);
    else if (clue && clue !== earlier) this.warn(line, "Clue left out: the word already has one.");
    return true;
  }

  addAll(words: readonly JsonWord[]): void {
    words.forEach((item, index) => {
      if (typeof item === "string") this.add(index + 1, item);
      else this.add(index + 1, item.word, item.clue ?? "");
    });
  }

  /** Keeps the warnings of the earliest lines, in whatever order they come. */
  warn(line: number, reason: string): void {
    this.warningCount++;
    const place = this.warnings.findLastIndex((warning) => warning.line <= line) + 1;
    if (place >= MAX_WARNINGS) return;
    this.warnings.splice(place, 0, { line, reason });
    this.warnings.splice(MAX_WARNINGS);
  }

  finish(): ReadList {
    const { detected, repeats, warnings, warningCount } = this;
    const entries = [...this.clues.keys()].sort().map((word): WordEntry => {
      const clue = this.clues.get(word);
      return clue ? { word, clue } : { word };
    });
    return { entries, report: { ...detected, repeats, warnings, warningCount } };
  }

  private fitClue(line: number, whole: string): string {
    const clue = whole.slice(0, MAX_RAW_LENGTH).normalize("NFC");
    if (clue.length <= MAX_CLUE_LENGTH) return clue;
    this.warn(line, `Clue cut to ${MAX_CLUE_LENGTH} characters.`);
    // Cleaning again drops half a surrogate pair, or a space, at the cut.
    return `${cleanClue(clue.slice(0, MAX_CLUE_LENGTH - 1))}…`;
  }
}

function faultOf(word: string): string | undefined {
  if (word === "") return "there is no word";
  if (word.length > MAX_WORD_LENGTH) return `the word is over ${MAX_WORD_LENGTH} characters long`;
  const isDamaged = /[^ -~]/.test(word) && word.search(NOT_TEXT) >= 0;
  if (isDamaged) return "the word holds a control character or a damaged one";
  return undefined;
}
