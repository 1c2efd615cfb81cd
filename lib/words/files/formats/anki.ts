import { columnsOf, givenUses } from "../columns";
import { type Layout, reportLayout } from "../layout";
import { separatorOf } from "../options";
import type { Reading } from "../reading";
import { MAX_COLUMNS } from "../rows";
import { splitRows } from "./delimited";
import { htmlToText } from "./markup";
import { detectSeparator } from "./separator";

const SETTING =
  /#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)\n?/gy;
const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;

export function isAnkiExport(text: string): boolean {
  return text.search(SETTING) === 0;
}

/** The notes as plain text. The first field that is in use is the word, and the next the clue. */
export function readAnki(text: string, reading: Reading): Layout {
  const settings = new Map<string, string>();
  const notes = text.replace(SETTING, (_line, name: string, value: string) => {
    settings.set(name, value);
    return "\n";
  });
  const setting = (name: string): string => settings.get(name)?.trim() ?? "";
  const { choices } = reading;
  const separator =
    choices.separator ?? separatorOf(setting("separator")) ?? detectSeparator(notes, reading);
  const [header] = splitRows(settings.get("columns") ?? "", separator);
  Object.assign(reading.report, { format: "anki", separator: separator || null });

  const plain = (field: string): string =>
    (setting("html") === "false" ? field : htmlToText(field))
      .replace(SOUND, "")
      .replace(CLOZE, "$1");
  const rows = splitRows(notes, separator).filter((row) => {
    const isComment = row.cells.length === 1 && row.cells[0]?.startsWith("#");
    if (isComment) reading.leaveOut(row, "it is a comment");
    return !isComment;
  });
  for (const row of rows) row.cells = row.cells.map(plain);

  const notFields = ["guid", "notetype", "deck", "tags"].map(
    (name) => Number.parseInt(setting(`${name} column`), 10) - 1,
  );
  const columns = columnsOf(rows);
  const given = givenUses(rows, header?.cells ?? [], reading);
  const taken = [...notFields, given.word, given.clue];
  const fields = columns.filter(({ index, isText }) => isText && !taken.includes(index));
  const fullest = Math.max(...fields.map(({ values }) => values.length));
  fields.sort((a, b) => +(2 * b.values.length > fullest) - +(2 * a.values.length > fullest));
  // With no field in use, a column that no row has.
  const word = given.word ?? fields.shift()?.index ?? MAX_COLUMNS;
  const clue = choices.clueColumn === undefined ? fields[0]?.index : given.clue;
  const blocks = [{ from: word, to: word + 1, word, clue }];
  return reportLayout({ rows, header, columns, blocks }, reading);
}
