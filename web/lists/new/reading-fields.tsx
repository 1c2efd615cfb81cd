import type { VNode } from "preact";
import { type ListPreview, WordgamesError } from "../../api";
import { t } from "../../text";
import { type Option, Select, Toggle } from "../../ui/fields";
import { UserText } from "../../ui/text";
import { withGist } from "../reasons";
import type { Reading } from "./unsaved";

type Column = ListPreview["columns"][number];
type Doubt = NonNullable<ListPreview["report"]["doubts"]>[number];
type Field = (typeof FIELDS)[number];
type Choice = Option<string | undefined>;

const FIELDS = ["sheet", "column", "clueColumn", "separator", "encoding"] as const;
const SEPARATORS = [
  "none",
  "space",
  "tab",
  "comma",
  "semicolon",
  "colon",
  "dash",
  "-",
  "=",
  "/",
  "pipe",
] as const;
const ENCODINGS = [
  "utf-8",
  "utf-16le",
  "windows-1252",
  "macintosh",
  "windows-1250",
  "iso-8859-2",
  "windows-1257",
  "windows-1251",
  "koi8-r",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1258",
  "windows-874",
  "shift_jis",
  "euc-kr",
  "gbk",
  "big5",
] as const;
const SAMPLE_LENGTH = 24;

const labelOf = (field: Field): string => t(`lists.field.${field}`);
const automatic = (): Choice => [undefined, t("lists.automatic")];

/** Puts a refusal in the form's terms: the server's advice names its own parameters. */
export function inFormTerms(error: unknown): unknown {
  if (!(error instanceof WordgamesError)) return error;
  const field = FIELDS.find((name) => name === error.field);
  if (!field) return error;
  const label = labelOf(field);
  if (error.code !== "unreadable_file") return new Error(t("lists.badChoice", { label }));
  const cause = error.detail.replace(/\. [A-Z].*/s, ".");
  return new Error(
    t("lists.chooseOrResave", { reason: withGist("lists.gist.unreadable", cause), label }),
  );
}

function optionOf({ choice, heading, number, samples }: Column): Choice {
  const cut = samples.map((cell) =>
    cell.length > SAMPLE_LENGTH ? `${cell.slice(0, SAMPLE_LENGTH)}…` : cell,
  );
  const name = heading ?? t("lists.columnNumber", { number });
  return [choice, t("lists.columnSamples", { name, samples: cut.join(", ") })];
}

function noteOn({ field, reason }: Doubt, used: string | null | undefined): string | undefined {
  // These have switches of their own.
  if (field === "alternatives") return undefined;
  const label = labelOf(field);
  if (field !== "encoding")
    return t("lists.ifWrong", { reason: withGist(`lists.gist.${field}Doubt`, reason), label });
  const known = ENCODINGS.find((name) => name === used);
  const encoding = known ? `${t(`lists.encoding.${known}`)}, ${used}` : `${used}`;
  return t("lists.notUnicode", { encoding, label });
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
  const { sheets, sheet, doubts = [], format, encoding } = preview?.report ?? {};
  const { column: _, clueColumn: __, ...withoutColumns } = reading;
  const isText = format !== "xlsx";
  const notes = doubts.flatMap((doubt) => noteOn(doubt, encoding) ?? []);
  const isInQuestion = (name: Field): boolean =>
    reading[name] !== undefined || doubts.some(({ field }) => field === name);
  const separators = SEPARATORS.map((name): Choice => [name, t(`lists.separator.${name}`)]);
  const encodings = ENCODINGS.map((name): Choice => [name, t(`lists.encoding.${name}`)]);
  // What the columns hold depends on each of these.
  const field = (name: Field, options: Choice[]): VNode => (
    <Select
      label={labelOf(name)}
      options={options}
      value={reading[name]}
      onChange={(chosen) => onChange({ ...withoutColumns, [name]: chosen })}
    />
  );
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="note">
          <UserText>{note}</UserText>
        </p>
      ))}
      {sheets && (
        <Select
          label={labelOf("sheet")}
          options={sheets.map((name): Choice => [name, name])}
          value={reading.sheet ?? sheet}
          onChange={(chosen) => onChange({ sheet: chosen })}
        />
      )}
      {preview && <ColumnFields columns={preview.columns} reading={reading} onChange={onChange} />}
      {preview?.alternatives && (
        <AlternativeFields
          kinds={preview.alternatives}
          asked={reading.alternatives}
          onChange={(alternatives) => onChange({ ...reading, alternatives })}
        />
      )}
      {!preview && Object.values(reading).some(Boolean) && (
        <button type="button" class="small" onClick={() => onChange({})}>
          {t("lists.forgetChoices")}
        </button>
      )}
      {isText && (
        <details
          open={!preview || isInQuestion("separator") || isInQuestion("encoding") || undefined}
        >
          <summary>{t(isFile ? "lists.badSplitOrLetters" : "lists.badSplit")}</summary>
          <div class="fields">
            {field("separator", [automatic(), ...separators])}
            {isFile && format !== "docx" && field("encoding", [automatic(), ...encodings])}
          </div>
        </details>
      )}
    </>
  );
}

/** One switch for each mark that may part a word from its other spellings. */
function AlternativeFields(props: {
  kinds: NonNullable<ListPreview["alternatives"]>;
  asked: string | undefined;
  onChange(alternatives: string): void;
}): VNode {
  const { kinds, asked, onChange } = props;
  // The switch moves at once, though the file is still being read again.
  const on = kinds
    .filter(({ mark, isSplit }) => asked?.split(",").includes(mark) ?? isSplit)
    .map(({ mark }) => mark);
  return (
    <>
      {kinds.map(({ mark, count, examples }) => (
        <div key={mark} class="note">
          <Toggle
            label={t(`lists.alternatives.${mark}`, { count })}
            value={on.includes(mark)}
            onChange={(isOn) =>
              onChange((isOn ? [...on, mark] : on.filter((it) => it !== mark)).join() || "none")
            }
          />
          <p>
            <UserText>{examples.join(" · ")}</UserText>
          </p>
          <p class="muted">{t(on.includes(mark) ? "lists.areSplit" : "lists.areWhole")}</p>
        </div>
      ))}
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
  const clues = usedAs("clue");
  const areSeveral = columns.filter(({ use }) => use === "word").length > 1;
  const isEveryCell = reading.column === "all" || !usedAs("word") || (areSeveral && !clues);
  const words = isEveryCell ? "all" : areSeveral ? "pairs" : usedAs("word");
  const pick = (column?: string, clueColumn?: string): void =>
    onChange({ ...reading, column, clueColumn });
  // To name the words' column would pick one of the lists that stand side by side.
  const swap = (): void => pick(areSeveral ? reading.column : clues, usedAs("word"));

  function pickWords(chosen: string | undefined): void {
    if (areSeveral || chosen === "all" || chosen === "pairs") pick(chosen);
    else if (chosen !== undefined && chosen === clues) swap();
    else pick(chosen, clues);
  }

  const options = columns.map(optionOf);
  const otherWays: Choice[] = columns.length > 0 ? [] : [automatic()];
  if (columns.length >= 4) otherWays.push(["pairs", t("lists.pairs")]);
  return (
    <div class="fields column-fields">
      <Select
        label={labelOf("column")}
        options={[...options, ["all", t("lists.everyCell")], ...otherWays]}
        value={words}
        onChange={pickWords}
      />
      {!isEveryCell && !areSeveral && (
        <Select
          label={labelOf("clueColumn")}
          options={[
            ...options.filter(([choice]) => choice !== words),
            ["none", t("lists.noClues")],
          ]}
          value={clues ?? "none"}
          onChange={(chosen) => pick(words, chosen)}
        />
      )}
      {!isEveryCell && clues && (
        <button type="button" onClick={swap}>
          {t("lists.swap")}
        </button>
      )}
    </div>
  );
}
