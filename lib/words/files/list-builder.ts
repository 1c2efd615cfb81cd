import { MAX_GROUP_LENGTH } from "../groups";
import { MAX_WORD_LENGTH, normalizeWord } from "../letters";
import { entryOf, isSameSense, type Sense, sensesOf, type WordEntry } from "../senses";
import { cleanClue, cleanSpelling, isDamaged, shortened, withFewerMarks } from "./clean";
import { checkLimit, tally } from "./limits";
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
type RawSense = { [Field in keyof Sense]?: Readonly<Sense[Field]> | null };
type RawEntry = RawSense & { word: string; senses?: readonly RawSense[] | null };

export type JsonWord = string | RawEntry;
type Senses = readonly WordEntry[];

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
  private readonly count = tally();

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
    const given = raw.spelling ? fitted(raw.spelling) : written;
    const spelling = given === written || this.wordOf(given) === word ? given : written;
    if (spelling !== given)
      this.reading.omit("Spelling", line, given, "it differs by more than capitals");
    if (raw.also) this.count("cells", raw.also.length);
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
      if (this.firstLines.length < MAX_PREVIEW_ROWS) this.firstLines.push(line);
    }
    if (clue) entry.clue ??= clue;
    if (clue && clue !== entry.clue)
      this.reading.omit("Clue", line, clue, "the word already has one");
    if (raw.also) for (const other of raw.also) this.addAlternative(line, entry, other);
    for (const name of groups)
      if (!senseIn(name, senses)) entry.groups = [...(entry.groups ?? []), name];
  }

  addAll(words: readonly JsonWord[]): void {
    this.count("rows", words.length);
    words.forEach((item, index) => {
      const entry = typeof item === "string" ? { word: item } : item;
      if (entry.senses) this.count("rows", entry.senses.length);
      if (!entry.senses) this.add(index + 1, entry);
      else for (const sense of sensesOf(entry as WordEntry)) this.add(index + 1, sense);
    });
  }

  inFileOrder(): WordEntry[] {
    const firsts = [...this.entries.values()];
    if (this.senses.size === 0) return firsts;
    return firsts.map((first) => entryOf(this.senses.get(first.word) ?? [first]));
  }

  finish(): ReadList {
    const entries = this.inFileOrder().sort((a, b) => (a.word < b.word ? -1 : 1));
    return { entries, report: this.reading.report };
  }

  preview(): ListPreview {
    const { leftOut, leftOutCount, shownColumns: columns, report } = this.reading;
    const all = this.inFileOrder();
    const entries = this.firstLines.map((line, at) => ({ ...(all[at] as WordEntry), line }));
    const size = all.length;
    const truncated = size > entries.length || leftOutCount > leftOut.length;
    return { entries, leftOut, size, truncated, columns, report };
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

  private addAlternative(line: number, entry: WordEntry, raw: string): void {
    const spelling = fitted(raw);
    const word = this.wordOf(spelling);
    const { also = [] } = entry;
    if (word === "" || word === entry.word || also.includes(spelling)) return;
    if (also.length < MAX_ALTERNATIVES && also.some((other) => this.wordOf(other) === word)) return;
    const fault =
      also.length < MAX_ALTERNATIVES ? faultOf(word) : `a word has at most ${MAX_ALTERNATIVES}`;
    if (fault) this.reading.omit("Alternative", line, raw, fault);
    else entry.also = also.concat(spelling);
  }

  /** The names as they are kept, of as many as the word has room for. */
  private groupsOf(line: number, written: readonly string[], senses: Senses): string[] {
    this.count("cells", written.length);
    const names: string[] = [];
    let room = senses.reduce((left, { groups = [] }) => left - groups.length, MAX_GROUPS_OF_WORD);
    for (const raw of written) {
      const name = this.groupNames.get(raw) ?? this.admitGroup(line, raw);
      if (name === "" || names.includes(name)) continue;
      if (senseIn(name, senses) || room-- > 0) names.push(name);
      else this.reading.omit("Group", line, name, `a word is in at most ${MAX_GROUPS_OF_WORD}`);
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
      this.reading.omit("Group", line, name, `a list has at most ${MAX_GROUPS}`);
      name = "";
    }
    checkLimit("headings", this.groupNames.set(raw, name).size);
    return name;
  }
}

/** The sense that a repeated word adds to: that of its groups, or else one that it agrees with. */
function knownSense(row: WordEntry, senses: Senses): WordEntry | undefined {
  const held = row.groups?.length
    ? row.groups.map((name) => senseIn(name, senses))
    : [senses.find(({ groups }) => !groups)];
  return held.includes(undefined) ? senses.find((sense) => isSameSense(sense, row)) : held[0];
}

function senseIn(group: string, senses: Senses): WordEntry | undefined {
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
