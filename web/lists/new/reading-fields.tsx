import type { VNode } from "preact";
import { type ListPreview, WordgamesError } from "../../api";
import { type Option, Select } from "../../ui/fields";
import { UserText } from "../../ui/text";
import type { Reading } from "./unsaved";

type Column = ListPreview["columns"][number];
type Choice = Option<string | undefined>;

const LABELS = {
  sheet: "Sheet",
  column: "Words",
  clueColumn: "Clues",
  separator: "Split lines at",
  encoding: "Alphabet of the file",
} satisfies Required<Reading>;

const AUTOMATIC: Choice = [undefined, "Work it out"];
const SEPARATORS: Choice[] = [
  AUTOMATIC,
  ["none", "Nothing: a line is one entry"],
  ["space", "Spaces"],
  ["tab", "Tabs"],
  ["comma", "Commas"],
  ["semicolon", "Semicolons"],
  ["colon", "Colons"],
  ["dash", "A dash between spaces"],
  ["-", "Hyphens"],
  ["=", "Equals signs"],
  ["/", "Slashes"],
  ["pipe", "Upright bars"],
];
const ENCODINGS: Choice[] = [
  AUTOMATIC,
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16le", "Unicode (UTF-16)"],
  ["windows-1252", "Western European"],
  ["macintosh", "Western European (Mac)"],
  ["windows-1250", "Central European"],
  ["iso-8859-2", "Central European (ISO)"],
  ["windows-1257", "Baltic"],
  ["windows-1251", "Cyrillic"],
  ["koi8-r", "Cyrillic (KOI8)"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1258", "Vietnamese"],
  ["windows-874", "Thai"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
  ["gbk", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
];
const SAMPLE_LENGTH = 24;

/** Puts a refusal in the form's terms: the server's advice names its own parameters. */
export function inFormTerms(error: unknown): unknown {
  if (!(error instanceof WordgamesError) || !Object.hasOwn(LABELS, error.field ?? "")) return error;
  const label = LABELS[error.field as keyof Reading];
  if (error.code !== "unreadable_file") {
    return new Error(`The file cannot be read with this choice of “${label}”. Choose another.`);
  }
  const [cause] = error.detail.split(/(?<=\.) (?=[A-Z])/);
  return new Error(
    `${cause} Choose “${label}” below, or save the file again as Excel, Word or UTF-8 text.`,
  );
}

function optionOf({ choice, heading, number, samples }: Column): Choice {
  const cut = samples.map((cell) =>
    cell.length > SAMPLE_LENGTH ? `${cell.slice(0, SAMPLE_LENGTH)}…` : cell,
  );
  return [choice, `${heading ?? `Column ${number}`}: ${cut.join(", ")}`];
}

interface Props {
  /** Missing while the file cannot be read. */
  preview: ListPreview | undefined;
  reading: Reading;
  isFile: boolean;
  onChange(reading: Reading): void;
}

/** The choices that decide how a file is read. */
export function ReadingFields({ preview, reading, isFile, onChange }: Props): VNode {
  const { sheets, sheet, doubts = [], format } = preview?.report ?? {};
  const { column: _, clueColumn: __, ...withoutColumns } = reading;
  const isText = format !== "xlsx";
  // What the columns hold depends on each of these.
  const field = (name: keyof Reading, options: Choice[], value = reading[name]): VNode => (
    <Select
      label={LABELS[name]}
      options={options}
      value={value}
      onChange={(chosen) => onChange({ ...withoutColumns, [name]: chosen })}
    />
  );
  return (
    <>
      {doubts.map(({ field, reason }) => (
        <p key={reason} class="note">
          <UserText>{`${reason} If that is wrong, change “${LABELS[field]}”, or fix the rows.`}</UserText>
        </p>
      ))}
      {sheets &&
        field(
          "sheet",
          sheets.map((name) => [name, name]),
          reading.sheet ?? sheet,
        )}
      {preview && <ColumnFields columns={preview.columns} reading={reading} onChange={onChange} />}
      {!preview && Object.values(reading).some(Boolean) && (
        <button type="button" class="small" onClick={() => onChange({})}>
          Forget my choices
        </button>
      )}
      {isText && (
        <details open={!preview || doubts.some(({ field }) => field !== "column") || undefined}>
          <summary>Lines split wrongly{isFile && ", or odd letters"}?</summary>
          <div class="fields">
            {field("separator", SEPARATORS)}
            {isFile && format !== "docx" && field("encoding", ENCODINGS)}
          </div>
        </details>
      )}
    </>
  );
}

function ColumnFields({
  columns,
  reading,
  onChange,
}: Pick<Props, "reading" | "onChange"> & { columns: Column[] }): VNode | null {
  if (columns.length < 2 && reading.column === undefined) return null;
  const usedAs = (wanted: Column["use"]): string | undefined =>
    columns.find(({ use }) => use === wanted)?.choice;
  const isEveryCell = reading.column === "all" || !usedAs("word");
  const words = isEveryCell ? "all" : usedAs("word");
  const clues = usedAs("clue");
  const pick = (column?: string, clueColumn?: string): void =>
    onChange({ ...reading, column, clueColumn });
  const swap = (): void => pick(clues, words);

  function pickWords(chosen: string | undefined): void {
    if (chosen !== undefined && chosen === clues) swap();
    else pick(chosen, chosen === "all" ? undefined : clues);
  }

  const options = columns.map(optionOf);
  const otherWays: Choice[] = columns.length > 0 ? [] : [AUTOMATIC];
  return (
    <div class="fields column-fields">
      <Select
        label={LABELS.column}
        options={[...options, ["all", "Every cell is a word"], ...otherWays]}
        value={words}
        onChange={pickWords}
      />
      {!isEveryCell && (
        <Select
          label={LABELS.clueColumn}
          options={[...options.filter(([choice]) => choice !== words), ["none", "No clues"]]}
          value={clues ?? "none"}
          onChange={(chosen) => pick(words, chosen)}
        />
      )}
      {!isEveryCell && clues && (
        <button type="button" onClick={swap}>
          Swap words and clues
        </button>
      )}
    </div>
  );
}
