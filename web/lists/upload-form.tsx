import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS, signIn, type UploadedWordList, WordgamesError } from "../api";
import { useDraft } from "../state/draft";
import { AS_TYPED, Form, TextField } from "../ui/fields";
import { LanguageSelect } from "../ui/languages";
import { fetchWithProgress } from "./upload";

/** What the server may ask for when a file can be read in two ways. */
const READING = {
  column: ["Column with the words", "A heading, a number, or all"],
  clueColumn: ["Column with the clues", "A heading, a number, or none"],
  separator: ["Separator", "comma, semicolon, tab, space or none"],
  encoding: ["Encoding", "Such as windows-1251"],
} as const;

type Parameter = keyof typeof READING;

const PARAMETERS = Object.keys(READING) as Parameter[];

export function UploadForm({ onDone }: { onDone(list: UploadedWordList): void }): VNode {
  const { draft, field } = useDraft("list", { pasted: "", name: "", language: "en" });
  const { pasted, name, language } = draft;
  const [file, setFile] = useState<File>();
  const [reading, setReading] = useState<Partial<Record<Parameter, string>>>({});
  const [progress, setProgress] = useState<number>();
  const details = useRef<HTMLDetailsElement>(null);
  const chooser = useRef<HTMLInputElement>(null);

  function dropFile(): void {
    setFile(undefined);
    if (chooser.current) chooser.current.value = "";
    chooser.current?.focus();
  }

  function askFor(parameter: Parameter): void {
    details.current?.setAttribute("open", "");
    details.current?.querySelectorAll("input")[PARAMETERS.indexOf(parameter)]?.focus();
  }

  async function upload(): Promise<void> {
    const content = file ?? new Blob([pasted]);
    if (!file && !pasted.trim()) throw new Error("Paste some words, or choose a file.");
    // Refused here, before minutes are spent sending it.
    if (content.size > LIMITS.uploadBytes) {
      throw new Error(
        `The file is over ${LIMITS.uploadBytes / 1e6} MB. Split it, or drop its clues.`,
      );
    }
    const title = name.trim() || file?.name.replace(/\.\w+$/, "").slice(0, LIMITS.listNameLength);
    const given = Object.entries({ name: title, language, ...reading }).filter(([, text]) => text);
    setProgress(0);
    try {
      const client = (await signIn()).with({ fetch: fetchWithProgress(setProgress) });
      const list = await client.uploadWordList(content, Object.fromEntries(given));
      field("name").onChange("");
      if (!file) field("pasted").onChange("");
      onDone(list);
    } catch (error) {
      const atFault = error instanceof WordgamesError ? error.field : undefined;
      const parameter = PARAMETERS.find((parameter) => parameter === atFault);
      if (parameter) askFor(parameter);
      throw error;
    } finally {
      setProgress(undefined);
    }
  }

  return (
    <Form onSubmit={upload}>
      {!file && (
        <label class="field">
          Paste your words
          <textarea
            rows={7}
            dir="auto"
            lang={language}
            placeholder={
              "One on each line, or copied from a spreadsheet.\nA second column holds clues."
            }
            value={pasted}
            onInput={(event) => field("pasted").onChange(event.currentTarget.value)}
            {...AS_TYPED}
          />
        </label>
      )}
      <label class="field">
        {file ? "File" : "Or choose a file (text, CSV or Excel)"}
        <input
          ref={chooser}
          type="file"
          onChange={(event) => setFile(event.currentTarget.files?.[0])}
        />
      </label>
      {file && (
        <button type="button" class="small" onClick={dropFile}>
          Paste words instead
        </button>
      )}
      <div class="fields">
        <TextField
          label="Name of the list"
          placeholder="My words"
          maxLength={LIMITS.listNameLength}
          {...field("name")}
        />
        <LanguageSelect {...field("language")} />
      </div>
      <details ref={details}>
        <summary>How to read it (usually detected)</summary>
        <div class="stack tight">
          {PARAMETERS.map((parameter) => (
            <TextField
              key={parameter}
              label={READING[parameter][0]}
              placeholder={READING[parameter][1]}
              value={reading[parameter] ?? ""}
              onChange={(text) => setReading({ ...reading, [parameter]: text })}
              {...AS_TYPED}
            />
          ))}
        </div>
      </details>
      <button type="submit" class="primary">
        Add the list
      </button>
      {progress !== undefined && (
        <div class="field" role="status">
          {progress < 1 ? "Sending…" : "Reading the words…"}
          <progress aria-label="Sent" value={progress} />
        </div>
      )}
    </Form>
  );
}
