import * as v from "valibot";
import { count, described, type Fields, named, type Schema } from "../../core/schemas";

const warning = {
  line: described("The line or spreadsheet row, or the position in `words`, from 1.", count),
  reason: described("What was done with it, and why.", v.string()),
};

const report = {
  format: described(
    "How the list was laid out.",
    v.picklist(["lines", "table", "inline", "anki", "hunspell", "xlsx", "json"]),
  ),
  encoding: described("The text's encoding; null for xlsx and `words`.", v.nullable(v.string())),
  separator: described("What stood between cells, if anything.", v.nullable(v.string())),
  header: described("The header's cells, if there was one.", v.nullable(v.array(v.string()))),
  column: described("The column that held the words, from 1.", v.nullable(count)),
  clueColumn: described("The column that held the clues, from 1.", v.nullable(count)),
  repeats: described("How many rows repeated an earlier word.", count),
  warnings: described(
    "The first 100 rows that were left out or are in doubt.",
    v.array(v.object(warning)),
  ),
  warningCount: described("How many warnings there were in all.", count),
};

export type ListWarning = Fields<typeof warning>;
export type ListReport = Fields<typeof report>;

export const listReportSchema: Schema<ListReport> = named(
  "ListReport",
  described("What was detected in an upload, and which rows need a look.", v.object(report)),
);
