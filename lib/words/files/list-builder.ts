import { MAX_GROUP_LENGTH } from "../groups";
import { MAX_WORD_LENGTH, normalizeWord } from "../letters";
import { entryOf, isSameSense, sensesOf, type WordEntry } from "../senses";
import { cleanClue, cleanSpelling, isDamaged, shortened, withFewerMarks } from "./clean";
import { checkLimit, checkListBytes } from "./limits";
import type { Reading } from "./reading";
import { type ListPreview, type ListReport, MAX_PREVIEW_ROWS } from "./report";

/** The longest clue, in characters. */
export const MAX_CLUE_LENGTH = 500;
export const MAX_ALTERNATIVES = 10;
export const MAX_GROUPS_OF_WORD = 50;
/** In a whole list. */
export const MAX_GROUPS = 200;
/** Longer text is not cleaned, since no word or clue could be left of it. */
const MAX_RAW_LENGTH = 4 * MAX_CLUE_LENGTH;

const NONE: readonly never[] = [];

export interface ReadList {
  /** Normalised, distinct and in code unit order. */
  entries: WordEntry[];
  report: ListReport;
}

/** An entry as it was written. */
interface RawEntry {
  word: string;
  spelling?: string | null | undefined;
  clue?: string | null | undefined;
  also?: readonly string[] | null | undefined;
  groups?: readonly string[] | null | undefined;
  senses?: readonly Omit<RawEntry, "word">[] | null | undefined;
}

export type JsonWord = string | RawEntry;

/** Cleans entries, keeps them within their limits and merges repeats, and reports all of that. */
export class ListBuilder {
  /** Each word's first sense, in the file's order. */
  private readonly entries = new Map<string, WordEntry>();
  /** All the senses of the words that have several. */
  private readonly senses = new Map<string, WordEntry[]>();
  private readonly firstLines: number[] = [];
  /** Each group's name as it was written, and as it is kept; "" if it is not. */
  private readonly groupNames = new Map<string, string>();
  private readonly groups = new Set<string>();
  /** The export is no smaller than this, so a list that is too large need not be built. */
  private bytes = 0;
  private cells = 0;

  constructor(private readonly reading: Reading) {}

  add(line: number, raw: RawEntry): void {
    const isPlain = raw.word.length <= MAX_WORD_LENGTH && /^[a-z]+$/.test(raw.word);
    const written = isPlain ? raw.word : fitted(raw.word);
    const word = isPlain ? written : this.wordOf(written);
    const fault = isPlain ? undefined : faultOf(word);
    if (fault) {
      this.reading.leaveOut({ line, cells: [raw.word, raw.clue ?? ""] }, fault);
      return;
    }
    const spelling = raw.spelling
      ? (this.spellingOf(line, word, raw.spelling) ?? written)
      : written;
    this.cells += (raw.also?.length ?? 0) + (raw.groups?.length ?? 0);
    checkLimit("cells", this.cells);
    const clue = raw.clue ? this.clueOf(line, raw.clue) : "";
    let entry: WordEntry = spelling === word ? { word } : { word, spelling };
    const first = this.entries.get(word);
    const senses = first ? (this.senses.get(word) ?? [first]) : NONE;
    const groups = raw.groups ? this.groupsOf(line, raw.groups, senses) : NONE;
    if (first) {
      const known = knownSense({ ...entry, clue, groups: [...groups] }, senses);
      if (known) this.noteRepeat(line, known, spelling, raw);
      else this.senses.set(word, [...senses, entry]);
      entry = known ?? entry;
    } else {
      this.entries.set(word, entry);
      this.grow(word.length + ",\r\n".length);
      if (this.firstLines.length < MAX_PREVIEW_ROWS) this.firstLines.push(line);
    }
    if (clue) this.addClue(line, entry, clue);
    if (raw.also) for (const other of raw.also) this.addAlternative(line, entry, other);
    for (const name of groups) {
      if (senseIn(name, senses)) continue;
      entry.groups = [...(entry.groups ?? []), name];
      this.grow(name.length);
    }
  }

  addAll(words: readonly JsonWord[]): void {
    let rows = words.length;
    checkLimit("rows", rows);
    words.forEach((item, index) => {
      if (typeof item === "string") this.add(index + 1, { word: item });
      else if (!item.senses) this.add(index + 1, item);
      else {
        rows += item.senses.length;
        checkLimit("rows", rows);
        for (const sense of sensesOf(item as WordEntry)) this.add(index + 1, sense);
      }
    });
  }

  inFileOrder(): WordEntry[] {
    const firsts = [...this.entries.values()];
    return this.senses.size > 0 ? firsts.map((first) => this.withSenses(first)) : firsts;
  }

  finish(): ReadList {
    const entries = this.inFileOrder().sort((a, b) => (a.word < b.word ? -1 : 1));
    return { entries, report: this.reading.report };
  }

  preview(): ListPreview {
    const { leftOut, leftOutCount, shownColumns: columns, report } = this.reading;
    const inOrder = this.entries.values();
    const entries = this.firstLines.map((line) => ({
      ...this.withSenses(inOrder.next().value as WordEntry),
      line,
    }));
    const { size } = this.entries;
    const truncated = size > entries.length || leftOutCount > leftOut.length;
    return { entries, leftOut, size, truncated, columns, report };
  }

  private withSenses(first: WordEntry): WordEntry {
    const senses = this.senses.size > 0 && this.senses.get(first.word);
    return senses ? entryOf(senses) : first;
  }

  private grow(bytes: number): void {
    this.bytes += bytes;
    checkListBytes(this.bytes, this.entries.size);
  }

  private spellingOf(line: number, word: string, raw: string): string | undefined {
    const spelling = fitted(raw);
    if (this.wordOf(spelling) === word) return spelling;
    this.reading.drop("note", line, raw, "Spelling left out: it differs by more than capitals.");
    return undefined;
  }

  private wordOf(spelling: string): string {
    if (spelling.length > MAX_RAW_LENGTH) return spelling;
    return normalizeWord(spelling, this.reading.language);
  }

  private noteRepeat(line: number, entry: WordEntry, spelling: string, { groups }: RawEntry): void {
    this.reading.report.repeats++;
    if (!groups?.length) this.reading.skip("repeat", line, spelling, "It repeats an earlier word.");
    if (this.senses.has(entry.word)) return;
    // "PARIS" says less about the word's capitals than a later "Paris".
    if (entry.spelling === undefined || /\p{Ll}/u.test(entry.spelling)) return;
    if (spelling === entry.word) delete entry.spelling;
    else entry.spelling = spelling;
  }

  private clueOf(line: number, raw: string): string {
    checkLimit("characters in one cell, paragraph or tag", raw.length);
    const whole = withFewerMarks(cleanClue(raw).slice(0, MAX_RAW_LENGTH)).normalize("NFC");
    const clue = shortened(whole, MAX_CLUE_LENGTH);
    if (clue !== whole) {
      const rest = whole.slice(clue.length - 1);
      this.reading.drop("clue", line, rest, `Clue cut to ${MAX_CLUE_LENGTH} characters.`);
    }
    return clue;
  }

  private addClue(line: number, entry: WordEntry, clue: string): void {
    if (clue === entry.clue) return;
    if (entry.clue === undefined) {
      entry.clue = clue;
      this.grow(clue.length);
    } else this.reading.drop("clue", line, clue, "Clue left out: the word already has one.");
  }

  private addAlternative(line: number, entry: WordEntry, raw: string): void {
    const spelling = fitted(raw);
    const word = this.wordOf(spelling);
    const { also = [] } = entry;
    if (word === "" || word === entry.word || also.includes(spelling)) return;
    if (also.length < MAX_ALTERNATIVES && also.some((other) => this.wordOf(other) === word)) return;
    const fault =
      also.length < MAX_ALTERNATIVES ? faultOf(word) : `a word has at most ${MAX_ALTERNATIVES}`;
    if (fault) this.reading.drop("note", line, raw, `Alternative left out: ${fault}.`);
    else entry.also = also.concat(spelling);
  }

  /** The names as they are kept, of as many as the word has room for. */
  private groupsOf(
    line: number,
    written: readonly string[],
    senses: readonly WordEntry[],
  ): string[] {
    const names: string[] = [];
    let room = senses.reduce((left, { groups = [] }) => left - groups.length, MAX_GROUPS_OF_WORD);
    for (const raw of written) {
      const name = this.groupNames.get(raw) ?? this.admitGroup(line, raw);
      if (name === "" || names.includes(name)) continue;
      if (senseIn(name, senses) || room-- > 0) names.push(name);
      else {
        const reason = `Group left out: a word is in at most ${MAX_GROUPS_OF_WORD}.`;
        this.reading.drop("note", line, name, reason);
      }
    }
    return names;
  }

  private admitGroup(line: number, raw: string): string {
    const whole = cleanSpelling(cleanClue(raw.slice(0, MAX_RAW_LENGTH)));
    let name = shortened(whole, MAX_GROUP_LENGTH);
    if (name !== whole)
      this.reading.warn(line, `Group's name cut to ${MAX_GROUP_LENGTH} characters.`);
    if (name !== "" && this.groups.size < MAX_GROUPS) this.groups.add(name);
    else if (name !== "" && !this.groups.has(name)) {
      this.reading.drop("note", line, name, `Group left out: a list has at most ${MAX_GROUPS}.`);
      name = "";
    }
    checkLimit("headings", this.groupNames.set(raw, name).size);
    return name;
  }
}

/** The sense that a repeated word adds to: that of its groups, or else one that it agrees with. */
function knownSense(row: WordEntry, senses: readonly WordEntry[]): WordEntry | undefined {
  const held = row.groups?.length
    ? row.groups.map((name) => senseIn(name, senses))
    : [senses.find(({ groups }) => !groups)];
  return held.includes(undefined) ? senses.find((sense) => isSameSense(sense, row)) : held[0];
}

function senseIn(group: string, senses: readonly WordEntry[]): WordEntry | undefined {
  return senses.find(({ groups }) => groups?.includes(group));
}

/** A word with its capitals, cleaned unless it is far too long to be one. */
function fitted(raw: string): string {
  const trimmed = raw.trim();
  return trimmed.length > MAX_RAW_LENGTH ? trimmed : cleanSpelling(trimmed);
}

function faultOf(word: string): string | undefined {
  if (word === "") return "there is no word";
  if (word.length > MAX_WORD_LENGTH) return `the word is over ${MAX_WORD_LENGTH} characters long`;
  return isDamaged(word) ? "the word holds a control character or a damaged one" : undefined;
}
