import { separatorOf } from "../options";
import { columnsOf, isAside } from "../passes/columns";
import { givenColumns } from "../passes/pick-columns";
import type { Reading } from "../reading";
import { MAX_COLUMNS, type Row } from "../rows";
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
export function readAnki(text: string, reading: Reading): Row[] {
  const settings = new Map<string, string>();
  const notes = text.replace(SETTING, (_line, name: string, value: string) => {
    settings.set(name, value);
    return "\n";
  });
  const setting = (name: string): string => settings.get(name)?.trim() ?? "";
  const { choices } = reading;
  const separator =
    choices.separator ?? separatorOf(setting("separator")) ?? detectSeparator(notes, reading);
  reading.header = splitRows(settings.get("columns") ?? "", separator)[0];
  Object.assign(reading.report, { format: "anki", separator: separator || null });

  const plain = (field: string): string =>
    (setting("html") === "false" ? field : htmlToText(field))
      .replace(SOUND, "")
      .replace(CLOZE, "$1");
  const rows = reading.without(
    splitRows(notes, separator),
    ({ cells }) => cells.length === 1 && cells[0]?.startsWith("#") && "it is a comment",
  );
  for (const row of rows) row.cells = row.cells.map(plain);

  const notFields = ["guid", "notetype", "deck", "tags"].map(
    (name) => Number.parseInt(setting(`${name} column`), 10) - 1,
  );
  const fields = columnsOf(rows).filter(
    (column) => !notFields.includes(column.index) && !isAside(column),
  );
  const given = givenColumns(rows, reading);
  const fullest = Math.max(...fields.map(({ values }) => values.length));
  const words = fields.find(
    ({ index, values }) => index !== given.clue && 2 * values.length > fullest,
  );
  // With no field in use, a column that no row has.
  const word = given.word ?? words?.index ?? MAX_COLUMNS;
  const others = fields.filter(({ index }) => index !== word);
  const second = (others.find(({ values }) => 2 * values.length > fullest) ?? others[0])?.index;
  reading.columns = { word, clue: choices.clueColumn === undefined ? second : given.clue };
  return rows;
}
