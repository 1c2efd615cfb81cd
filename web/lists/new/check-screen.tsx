import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { api, isPassing, LIMITS, type ListPreview, signIn } from "../../api";
import { useLoad } from "../../state/requests";
import { href } from "../../state/route";
import { useStore } from "../../state/store";
import { t } from "../../text";
import { ErrorNote } from "../../ui/errors";
import { Form, TextField } from "../../ui/fields";
import { LanguageSelect } from "../../ui/languages";
import { Screen } from "../../ui/screen";
import { carryFixes } from "./carry-fixes";
import { Findings } from "./findings";
import {
  type Fix,
  type Fixes,
  fixedRows,
  keptEntries,
  type Row,
  sizeOf,
  stillLeftOut,
  unseenCount,
} from "./fixes";
import { useProgress } from "./progress";
import { inFormTerms, ReadingFields } from "./reading-fields";
import { Saving, type Upload } from "./save";
import {
  type Check,
  chosenFile,
  listCheck,
  nameOf,
  sourceOf,
  useListDraft,
  withRole,
} from "./unsaved";

/** Shows how a file or pasted text was read, takes the teacher's fixes, and saves the list. */
export function CheckScreen(): VNode {
  const check = useStore(listCheck);
  const file = useStore(chosenFile);
  const back = <a href={href("lists")}>{t("lists.otherWords")}</a>;
  return (
    <Screen title={t("lists.check")} aside={back}>
      {check?.source === sourceOf(file) ? (
        <Checking check={check} file={file} />
      ) : (
        <p class="note">{check ? t("lists.fileGone") : t("lists.nothingToCheck")}</p>
      )}
    </Screen>
  );
}

function summaryOf(preview: ListPreview, rows: Row[], fixes: Fixes): string {
  const saved = t("lists.willBeSaved", { count: sizeOf(preview, rows) });
  const hasLeftOut = stillLeftOut(preview, rows, fixes).length > 0;
  return hasLeftOut ? `${saved} ${t("lists.seeLeftOut")}` : saved;
}

function Checking({ check, file }: { check: Check; file: File | undefined }): VNode {
  const { reading } = check;
  const { draft, field } = useListDraft();
  const { language } = draft;
  const content = useMemo(() => file ?? new Blob([draft.pasted]), [file, draft.pasted]);
  const [send, progressBar] = useProgress();
  const [saving] = useState(() => new Saving());

  const query = { ...reading, language };
  const asked = JSON.stringify(query);
  const load = useLoad(async () => {
    const preview = await send(api(), (client) => client.previewWordList(content, query));
    return { preview, asked };
  }, [content, asked]);
  const preview = load.error === undefined ? load.value?.preview : undefined;
  const fixes = preview ? carryFixes(check.fixes, preview, language).fixes : {};
  const rows = preview ? fixedRows(preview, fixes) : [];

  function fix(key: string, change: Fix): void {
    const latest = listCheck.get() ?? check;
    const carried = preview && carryFixes(latest.fixes, preview, language);
    if (carried) listCheck.set({ ...latest, fixes: carried.withFix(key, change) });
  }

  function setHeading(line: number, isHeading: boolean): void {
    const latest = listCheck.get() ?? check;
    listCheck.set({ ...latest, reading: withRole(latest.reading, line, isHeading) });
  }

  async function save(preview: ListPreview, rows: Row[]): Promise<void> {
    if (load.value?.asked !== asked) throw new Error(t("lists.stillReading"));
    if (document.querySelector(".entry-form")) {
      throw new Error(t("lists.stillChanging"));
    }
    const words = keptEntries(rows);
    const isLong = unseenCount(preview) > 0;
    if (words.length === 0 && !isLong) throw new Error(t("lists.nothingToSave"));
    const name = draft.name.trim() || nameOf(file).slice(0, LIMITS.listNameLength);
    const client = await signIn();
    // What is shown whole is saved as it is shown, in one step.
    const upload: Upload = (options) =>
      isLong
        ? send(client, (watched) =>
            watched.uploadWordList(content, { ...query, name, guess: true }, options),
          )
        : client.uploadWordList({ words }, { name, language }, options);
    const { id } = await saving.save(upload, isLong ? rows : []);
    // Back then leads to the lists, not to a check that is over.
    location.replace(href("lists", id));
    field("name").onChange("");
    if (!file) field("pasted").onChange("");
    chosenFile.set(undefined);
    listCheck.reset();
  }

  return (
    <>
      <ErrorNote
        error={inFormTerms(load.error)}
        retry={isPassing(load.error) ? load.reload : undefined}
      />
      <div class="beside wide-first">
        <section class="card">
          <h2>{t("lists.howToRead")}</h2>
          <LanguageSelect {...field("language")} />
          {(preview || load.error !== undefined) && (
            <ReadingFields
              preview={preview}
              reading={reading}
              isFile={file !== undefined}
              onChange={(chosen) => listCheck.set({ ...check, reading: chosen })}
            />
          )}
          {progressBar}
        </section>
        {preview && (
          <section class="card">
            <h2>{t("lists.whenRight")}</h2>
            <p role="status">{summaryOf(preview, rows, fixes)}</p>
            <Form onSubmit={() => save(preview, rows)}>
              <TextField
                label={t("lists.name")}
                placeholder={nameOf(file)}
                maxLength={LIMITS.listNameLength}
                {...field("name")}
              />
              <button type="submit" class="primary">
                {t("lists.save")}
              </button>
            </Form>
          </section>
        )}
      </div>
      {preview && (
        <Findings
          preview={preview}
          rows={rows}
          fixes={fixes}
          language={language}
          onFix={fix}
          onHeading={setHeading}
        />
      )}
    </>
  );
}
