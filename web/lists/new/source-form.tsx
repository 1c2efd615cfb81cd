import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../api";
import { go } from "../../state/route";
import { useStore } from "../../state/store";
import { rich, t } from "../../text";
import { AS_TYPED, Form, TextArea } from "../../ui/fields";
import { LanguageSelect } from "../../ui/languages";
import { UserText } from "../../ui/text";
import { chosenFile, listCheck, sourceOf, useListDraft } from "./unsaved";

export function SourceForm(): VNode {
  const { draft, field } = useListDraft();
  const file = useStore(chosenFile);
  const chooser = useRef<HTMLInputElement>(null);

  function dropFile(): void {
    chosenFile.set(undefined);
    if (chooser.current) chooser.current.value = "";
    chooser.current?.focus();
  }

  function paste(text: string): void {
    field("pasted").onChange(text);
    // Fixes go by line, and the lines may have moved.
    if (listCheck.get()?.source === sourceOf(undefined)) listCheck.reset();
  }

  async function check(): Promise<void> {
    if (!file && !draft.pasted.trim()) throw new Error(t("lists.sourceNeeded"));
    // Refused here, before minutes are spent sending it.
    if ((file ?? new Blob([draft.pasted])).size > LIMITS.uploadBytes) {
      throw new Error(t("lists.tooLarge", { megabytes: LIMITS.uploadBytes / 1e6 }));
    }
    const source = sourceOf(file);
    if (listCheck.get()?.source !== source) listCheck.set({ source, reading: {}, fixes: {} });
    go("lists", "new");
  }

  return (
    <Form onSubmit={check}>
      {!file && (
        <TextArea
          label={t("lists.paste")}
          rows={7}
          lang={draft.language}
          placeholder={t("lists.pasteHint")}
          value={draft.pasted}
          onChange={paste}
          {...AS_TYPED}
        />
      )}
      <label class="field">
        {file ? t("lists.anotherFile") : t("lists.chooseFile")}
        <input
          ref={chooser}
          type="file"
          onChange={(event) => chosenFile.set(event.currentTarget.files?.[0])}
        />
      </label>
      {file && (
        <div class="row spread">
          <p>{rich("lists.chosen", { file: <UserText>{file.name}</UserText> })}</p>
          <button type="button" class="small" onClick={dropFile}>
            {t("lists.pasteInstead")}
          </button>
        </div>
      )}
      <LanguageSelect {...field("language")} />
      <button type="submit" class="primary">
        {t("lists.check")}
      </button>
    </Form>
  );
}
