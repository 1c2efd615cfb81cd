import { givenColumns } from "./columns";
import type { ListBuilder } from "./list-builder";
import { htmlToText } from "./markup";
import { type Choices, separatorOf } from "./options";
import { splitRows } from "./rows";
import { detectSeparator } from "./separator";

const SETTING =
  /#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)\n?/gy;
const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;

export function isAnkiExport(text: string): boolean {
  return text.search(SETTING) === 0;
}

/** Takes a note's first field as the word and its second as the clue. */
export function readAnki(text: string, choices: Choices, list: ListBuilder): void {
  const settings = new Map<string, string>();
  const notes = text.replace(SETTING, (_line, name: string, value: string) => {
    settings.set(name, value);
    return "\n";
  });
  const setting = (name: string): string => settings.get(name)?.trim() ?? "";
  const separator =
    choices.separator ?? separatorOf(setting("separator")) ?? detectSeparator(notes);
  const rows = splitRows(notes, separator);
  const header = splitRows(settings.get("columns") ?? "", separator)[0];

  const notFields = ["guid", "notetype", "deck", "tags"].map(
    (name) => Number.parseInt(setting(`${name} column`), 10) - 1,
  );
  const fields = [0, 1, 2, 3, 4, 5].filter((index) => !notFields.includes(index));
  const given = givenColumns(rows, header, choices);
  const word = given.word ?? (fields.find((index) => index !== given.clue) as number);
  const second = fields.find((index) => index !== word && rows.some(({ cells }) => cells[index]));
  const clue = choices.clueColumn === undefined ? second : given.clue;
  Object.assign(list.detected, {
    format: "anki",
    separator: separator || null,
    column: word + 1,
    clueColumn: clue === undefined ? null : clue + 1,
  });

  const plain = (field = ""): string =>
    (setting("html") === "false" ? field : htmlToText(field))
      .replace(SOUND, "")
      .replace(CLOZE, "$1");
  for (const { line, cells } of rows) {
    if (cells.length === 1 && cells[0]?.startsWith("#")) list.warn(line, "Left out: a comment.");
    else list.add(line, plain(cells[word]), clue === undefined ? "" : plain(cells[clue]));
  }
}
