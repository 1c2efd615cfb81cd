import * as v from "valibot";

import {
  count,
  described,
  exactly,
  type Fields,
  named,
  optional,
  type Schema,
} from "../../core/schemas";

/** How many entries, and how many things left out, a preview shows. */
export const MAX_PREVIEW_ROWS = 1000;
export const MAX_WARNINGS = 100;
const DOUBT_FIELDS = ["encoding", "separator", "column", "alternatives"] as const;

const senseFields = {
  clue: v.optional(v.string()),
  spelling: optional("The word with its capitals, where it has any.", v.string()),
  also: optional("Other spellings, which the games accept.", v.array(v.string())),
  groups: optional("The headings that it stands under, such as `Week 3`.", v.array(v.string())),
};

export const entryFields = {
  word: v.string(),
  ...senseFields,
  senses: optional(
    "For those of its `groups` that give the word another spelling or clue: what they have instead.",
    v.array(named("WordSense", exactly(senseFields))),
  ),
};

const warning = {
  line: described("The line or spreadsheet row, or the position in `words`, from 1.", count),
  reason: described("What was done with it, and why.", v.string()),
};

const report = {
  format: described(
    "How the list was laid out.",
    v.picklist(["lines", "table", "inline", "anki", "hunspell", "xlsx", "json", "docx"]),
  ),
  encoding: described(
    "The text's encoding; null for xlsx, docx and `words`.",
    v.nullable(v.string()),
  ),
  separator: described("What stood between cells, if anything.", v.nullable(v.string())),
  header: described("The header's cells, if there was one.", v.nullable(v.array(v.string()))),
  column: described("The column that held the words, from 1.", v.nullable(count)),
  clueColumn: described("The column that held the clues, from 1.", v.nullable(count)),
  repeats: described("How many rows repeated an earlier word.", count),
  warnings: described(
    `The first ${MAX_WARNINGS} rows that were left out or are in doubt.`,
    v.array(v.object(warning)),
  ),
  warningCount: described("How many warnings there were in all.", count),
  sheets: optional("The visible sheets of a workbook that has several.", v.array(v.string())),
  sheet: optional("The one of `sheets` that was read.", v.string()),
  doubts: optional(
    "Where the file has two readings: the parameter that settles it, and which one was taken.",
    v.array(v.object({ field: v.picklist(DOUBT_FIELDS), reason: v.string() })),
  ),
};

const leftOut = {
  line: warning.line,
  text: described("What was left out. A row's cells are joined by tabs.", v.string()),
  reason: warning.reason,
  kind: described(
    "A `row`, `heading` or `repeat` is a whole row; a `note` or `clue` is part of one.",
    v.picklist(["row", "heading", "repeat", "note", "clue", "column"]),
  ),
};

const column = {
  number: described("From 1.", count),
  heading: v.nullable(v.string()),
  samples: described("Its first few filled cells.", v.array(v.string())),
  use: v.nullable(v.picklist(["word", "clue", "also", "groups"])),
  choice: described("What to send as `column` or `clueColumn` to pick it.", v.string()),
};

export const ALTERNATIVE_MARKS = ["slash", "comma", "semicolon"] as const;

const alternatives = {
  mark: v.picklist(ALTERNATIVE_MARKS),
  isSplit: described("Whether they were read as a word and its alternatives.", v.boolean()),
  count: described("How many entries have it between two forms.", count),
  examples: described("A few of them, the doubtful ones first.", v.array(v.string())),
};

export type PreviewAlternatives = Fields<typeof alternatives>;
export type LeftOut = Fields<typeof leftOut>;
export type PreviewColumn = Fields<typeof column>;
export type ListReport = Fields<typeof report>;

export const listReportSchema: Schema<ListReport> = named(
  "ListReport",
  described("What was detected in an upload, and which rows need a look.", v.object(report)),
);

const preview = {
  entries: described(
    `The first ${MAX_PREVIEW_ROWS} entries, in the file's order.`,
    v.array(v.object({ ...entryFields, line: warning.line })),
  ),
  leftOut: described(
    `The first ${MAX_PREVIEW_ROWS} things that the list would lack, in the file's order.`,
    v.array(v.object(leftOut)),
  ),
  size: described("How many words the whole list would have.", count),
  truncated: described("Whether `entries` or `leftOut` was cut short.", v.boolean()),
  columns: described("The columns that hold anything.", v.array(v.object(column))),
  alternatives: optional(
    "The entries that the parameter `alternatives` settles, by their mark.",
    v.array(v.object(alternatives)),
  ),
  report: listReportSchema,
};

export type ListPreview = Fields<typeof preview>;

export const listPreviewSchema: Schema<ListPreview> = named(
  "ListPreview",
  described("What an upload would store, and what it would leave out.", v.object(preview)),
);
